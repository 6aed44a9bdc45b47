//! Every child's stars and games in one file, to carry to another device.

use serde::{Deserialize, Serialize};

use crate::family::Child;
use crate::home::Home;
use crate::shelf::Shelf;
use crate::{Host, Sentence, read, sentence, write};

const MARK: &str = "\"xadrez_sorte_family\"";
const VERSION: u32 = 1;

/// Families keep it between releases.
#[derive(Deserialize, Serialize)]
pub(crate) struct FamilyFile {
    xadrez_sorte_family: u32,
    children: Vec<(Child, Shelf)>,
}

impl FamilyFile {
    pub(crate) fn write<H: Host>(host: &mut H, home: &mut Home, random: u64) -> String {
        for child in home.family.children.iter_mut().filter(|it| it.passports.is_empty()) {
            child.passports.insert(format!("{random}-{}", child.id));
        }
        let own = home.packed(host);
        let with_shelf = |(place, child): (usize, &Child)| match place == home.place() {
            true => (child.clone(), own.clone()),
            false => (child.clone(), home.away.get(&child.id).cloned().unwrap_or_default()),
        };
        let children = home.family.children.iter().enumerate().map(with_shelf).collect();
        write(&FamilyFile { xadrez_sorte_family: VERSION, children })
    }

    /// `None` for any other kind of file.
    pub(crate) fn read(bytes: &[u8]) -> Option<Result<FamilyFile, Sentence>> {
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        let file = text.contains(MARK).then(|| read::<FamilyFile>(&text))?;
        let file = file.filter(|it| it.xadrez_sorte_family == VERSION && !is_garbled);
        Some(file.filter(|it| !it.children.is_empty()).ok_or_else(|| {
            sentence(
                "this family's file is cut short, was changed, or comes from a later version.",
                "este arquivo de família está cortado, foi alterado ou vem de uma versão mais nova.",
            )
        }))
    }

    pub(crate) fn open<H: Host>(
        self,
        host: &mut H,
        home: &mut Home,
        random: u64,
    ) -> Result<(), H::Error> {
        let place = home.place();
        if host.with(|it| home.is_vacant(it)) {
            home.family.children.clear();
        } else {
            home.leave(host);
        }
        home.take_in(self.children, random);
        home.seat(host, place, random)
    }
}
