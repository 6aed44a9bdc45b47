// The board's own words, in English and in Portuguese. Those about the game come in the scene.

import { write } from "./dom.js";

const WORDS = {
  // The large button, by the scene's task.
  roll: ["Throw the dice", "Jogar os dados"],
  pass: ["Pass the turn", "Passar a vez"],
  move: ["Choose a marked piece", "Escolha uma peça marcada"],
  pick: ["Choose a piece", "Escolha uma peça"],
  choose: ["What does the pawn become?", "O que o peão vira?"],
  aim: ["Choose where it goes", "Escolha para onde ela vai"],
  place: ["Choose a green dot", "Escolha um ponto verde"],
  wait: ["The computer is playing…", "O computador está jogando…"],
  resume: ["Play on from here", "Continuar daqui"],
  return: ["Back to the game", "Voltar ao jogo"],
  over: ["Play again", "Jogar de novo"],
  go_further: ["Next", "Seguir"],
  again: ["Try again", "Tentar outra vez"],
  enter: [
    "Throw your own dice, and press one face in each row.",
    "Jogue os seus dados e aperte uma face em cada linha.",
  ],
  enter_for_computer: [
    "Throw your dice for the computer, and press the faces.",
    "Jogue os seus dados pelo computador e aperte as faces.",
  ],
  // The other controls.
  undo: ["Undo", "Desfazer"],
  redo: ["Redo", "Refazer"],
  hint: ["Hint", "Dica"],
  danger: ["Danger", "Perigo"],
  review: ["Review", "Análise"],
  real_dice: ["Real dice", "Dados reais"],
  save: ["Save", "Salvar"],
  open: ["Open", "Abrir"],
  games: ["Games", "Partidas"],
  print: ["Print", "Imprimir"],
  flip: ["Flip", "Girar"],
  resign: ["Resign", "Desistir"],
  players: ["Players", "Jogadores"],
  new_game: ["New game", "Novo jogo"],
  language: ["Português", "English"],
  rules: ["Rules", "Regras"],
  learn: ["Lessons", "Lições"],
  skip: ["Skip", "Pular"],
  sound: ["Sound", "Som"],
  read_aloud: ["Read aloud", "Ler alto"],
  puzzle: ["Puzzles", "Desafios"],
  look_back: ["Look back", "Rever"],
  more: ["More", "Mais"],
  back: ["Back", "Voltar"],
  die0: ["First die", "Primeiro dado"],
  die1: ["Second die", "Segundo dado"],
  "to Q": ["Promote to a queen", "Promover a rainha"],
  "to R": ["Promote to a rook", "Promover a torre"],
  "to B": ["Promote to a bishop", "Promover a bispo"],
  "to N": ["Promote to a knight", "Promover a cavalo"],
  first: ["To the start", "Ir ao começo"],
  previous: ["One step back", "Um passo atrás"],
  next: ["One step on", "Um passo à frente"],
  last: ["To the end", "Ir ao fim"],
  timeline: ["Steps of the game", "Passos do jogo"],
  // The board and its players.
  board: ["Board", "Tabuleiro"],
  turn: ["Turn #", "Lance #"],
  with_handicap: ["With a handicap", "Com vantagem"],
  white: ["White", "Brancas"],
  black: ["Black", "Pretas"],
  bot: ["Computer", "Computador"],
  at_level: ["level #", "nível #"],
  chick: ["Chick", "Pintinho"],
  rabbit: ["Rabbit", "Coelho"],
  cat: ["Cat", "Gato"],
  fox: ["Fox", "Raposa"],
  owl: ["Owl", "Coruja"],
  lion: ["Lion", "Leão"],
  captured: ["captured", "capturou"],
  reserve: ["reserve", "reserva"],
  // A square, read aloud.
  selected: ["picked up", "escolhida"],
  movable: ["can move", "pode andar"],
  target: ["can go here", "pode vir para cá"],
  hinted: ["hint", "dica"],
  star: ["star", "estrela"],
  obstacle: ["red square", "casa vermelha"],
  reach: ["danger # in 36", "perigo # em 36"],
  // Notes.
  legend: [
    "Each number is the chance, in 36, of being captured there.",
    "Cada número é a chance, em 36, de ser capturado ali.",
  ],
  white_is_safe: ["No white piece is in danger now.", "Nenhuma peça branca está em perigo agora."],
  black_is_safe: ["No black piece is in danger now.", "Nenhuma peça preta está em perigo agora."],
  taken_back: ["Taken back: #", "Desfeito: #"],
  unopened: ["That file was not opened: #", "Esse arquivo não foi aberto: #"],
  too_large: ["it is larger than 6 MiB.", "ele tem mais de 6 MiB."],
  is_chess: [
    "it is a game of real chess, for a chess program. Those played here are under Games.",
    "é uma partida de xadrez de verdade, para um programa de xadrez. As que você jogou aqui ficam em Partidas.",
  ],
  unreadable: ["the browser could not read it.", "o navegador não conseguiu lê-lo."],
  mistake: [
    "The file has a mistake at # The rest of this game was not read: correct the file and open it again, or play on from here.",
    "O arquivo tem um erro na # O resto da partida não foi lido: corrija o arquivo e abra de novo, ou continue jogando daqui.",
  ],
  put_aside: [
    "The game that you were playing is kept under Games.",
    "O jogo que estava em andamento ficou guardado em Partidas.",
  ],
  unkept: [
    "This browser cannot keep the game. Save it before you leave.",
    "Este navegador não consegue guardar o jogo. Salve antes de sair.",
  ],
  no_voice: [
    "This device has no English voice, so Read aloud can do nothing.",
    "Este aparelho não tem voz em português, então Ler alto não funciona.",
  ],
  damaged: [
    "Some of what was kept could not be read. Save what is left of it",
    "Não deu para ler parte do que estava guardado. Salvar o que sobrou",
  ],
  asleep: [
    "This board is only a picture while Python does not answer, and Save keeps only what it shows. If the kernel has stopped, save the game, run the cells again, and open the file.",
    "Este tabuleiro é só uma figura enquanto o Python não responde, e Salvar guarda só o que ele mostra. Se o kernel parou, salve o jogo, execute as células de novo e abra o arquivo.",
  ],
  elsewhere: ["The game is now open in another tab.", "O jogo agora está aberto em outra aba."],
  take_over: ["Play here", "Jogar aqui"],
  // Questions.
  question: ["A question", "Uma pergunta"],
  no: ["No", "Não"],
  ask_leave: [
    "A game is in progress. Start another? You can go back to it under Games.",
    "Há um jogo em andamento. Começar outro? Dá para voltar a ele em Partidas.",
  ],
  yes_leave: ["Yes, start another", "Sim, começar outro"],
  ask_resign: ["Resign, and lose this game?", "Desistir e perder este jogo?"],
  yes_resign: ["Yes, resign", "Sim, desistir"],
  ask_who: ["Who resigns?", "Quem desiste?"],
  nobody: ["Nobody", "Ninguém"],
  // The review.
  reviewing: ["Looking through the game…", "Olhando o jogo todo…"],
  close: ["Close", "Fechar"],
  save_review: ["Save with comments", "Salvar com comentários"],
  reviewed: ["review", "análise"],
  choose_moment: ["Choose a moment to see it.", "Escolha um momento para vê-lo."],
  thrown: ["The throw was #.", "Os dados deram #."],
  arrows: [
    "Green is better than the red move, which was played.",
    "A jogada verde é melhor que a vermelha, que foi feita.",
  ],
  riddle: [
    "Turn #: there was a better move. Can you find it?",
    "Lance #: havia uma jogada melhor. Você acha qual?",
  ],
  arrow: ["The red move was played.", "A jogada vermelha foi a que você fez."],
  try_again: ["Try it again", "Tentar de novo"],
  to_review: ["Back to the review", "Voltar à análise"],
  accuracy: ["In the whole game: #.", "No jogo todo: #."],
  // Lists of games.
  shelf: ["Earlier games", "Partidas anteriores"],
  unfinished: ["Not finished.", "Não terminou."],
  shelf_limit: [
    "Up to 100 are kept. Save those that matter.",
    "Ficam guardadas até 100. Salve as que importam.",
  ],
  shelf_in_page: [
    "These are kept only until you leave this page. Save those that matter.",
    "Elas só ficam guardadas até você sair desta página. Salve as que importam.",
  ],
  shelf_in_kernel: [
    "These are kept only until the kernel stops. Save those that matter.",
    "Elas só ficam guardadas até o kernel parar. Salve as que importam.",
  ],
  unread: ["The file was read only up to a mistake at #", "O arquivo só foi lido até um erro na #"],
  turns_read: ["Turns read: #", "Lances lidos: #"],
  turns: ["Turns: #", "Lances: #"],
  listed_mistake: ["A mistake at #", "Um erro na #"],
  most_listed: [
    "Only the first 1,000 games are listed.",
    "Só as primeiras 1.000 partidas aparecem aqui.",
  ],
  // The start screen.
  motto: ["Chess with two dice", "Xadrez com dois dados"],
  start: ["Which game?", "Qual jogo?"],
  original: ["Original", "Original"],
  pawns: ["Pawns", "Peões"],
  kings: ["Kings", "Reis"],
  rooks: ["Rooks", "Torres"],
  bishops: ["Bishops", "Bispos"],
  knights: ["Knights", "Cavalos"],
  queens: ["Queens", "Rainhas"],
  chess: ["32 pieces", "32 peças"],
  real_chess: ["Real chess", "Xadrez de verdade"],
  handicap: ["A handicap", "Dar vantagem"],
  handicap_how: [
    "Tap the pieces that the stronger player will do without. It takes many, pawns too, to even out a game.",
    "Toque nas peças que o jogador mais forte vai deixar de fora. Para equilibrar, tire várias, e peões também.",
  ],
  pace: ["How fast?", "Em que ritmo?"],
  calm: ["Calm", "Calmo"],
  quick: ["Quick", "Rápido"],
  fastest: ["Very quick", "Muito rápido"],
  "calm means": ["You make every step yourself.", "Você mesmo faz cada passo."],
  "quick means": [
    "A lost turn, or the only possible move, happens by itself.",
    "Quando não há escolha, o jogo anda ou passa a vez por você.",
  ],
  "fastest means": [
    "As Quick, and the dice on the screen throw themselves.",
    "Como o Rápido, e os dados da tela se jogam sozinhos.",
  ],
  opponent: ["Against whom?", "Contra quem?"],
  computer: ["The computer", "O computador"],
  people: ["Another person", "Outra pessoa"],
  level: [
    "The computer's level: 0 is easy, 5 is hard",
    "Nível do computador: 0 é fácil, 5 é difícil",
  ],
  side: ["My pieces", "Minhas peças"],
  names: ["Names, if you like", "Nomes, se quiser"],
  dice: ["Which dice?", "Com quais dados?"],
  screen_dice: ["On the screen", "Os da tela"],
  own_dice: ["Our own", "Os nossos"],
  play: ["Play!", "Jogar!"],
  go_on: ["Go on playing", "Continuar o jogo"],
  how: ["How to play", "Como jogar"],
  // House rules: in full, and in short.
  house: ["House rules", "Regras da casa"],
  "free-knight": [
    "The knight makes any L on 4, 5, 7 and 8",
    "O cavalo faz qualquer L com 4, 5, 7 e 8",
  ],
  "late-promotion": ["A promotion waits for the next turn", "A promoção espera a próxima vez"],
  "returning-pawn": [
    "On a 2, a promoted pawn itself comes back",
    "Com 2, o próprio peão promovido volta",
  ],
  "short free-knight": ["free knight", "cavalo livre"],
  "short late-promotion": ["late promotion", "promoção adiada"],
  "short returning-pawn": ["returning pawn", "peão que volta"],
  // The rules.
  a_turn: ["Your turn", "A sua vez"],
  rule_throw: [
    "Throw two dice. Their sum says how to move one piece.",
    "Jogue dois dados. A soma diz como andar com uma peça.",
  ],
  rule_free: [
    "A 12 is a free move: choose what any other sum allows.",
    "O 12 é jogada livre: escolha o que qualquer outra soma permite.",
  ],
  rule_pass: [
    "If you can move, you must. If not, you pass.",
    "Se dá para andar, você tem de andar. Se não dá, passa a vez.",
  ],
  rule_capture: [
    "Land on an enemy piece to capture it.",
    "Pare em cima de uma peça adversária para capturá-la.",
  ],
  to_win: ["Three ways to win", "Três jeitos de vencer"],
  win_king: ["Capture the king.", "Capture o rei."],
  win_run: ["Take your king to the other end.", "Leve o seu rei à última fileira."],
  win_all: [
    "Capture every enemy piece on the board.",
    "Capture todas as peças adversárias do tabuleiro.",
  ],
  the_pieces: ["The pieces", "As peças"],
  "moves P": [
    "Pawn: forward, sideways, or diagonally forward. One square back on a 2 or a 12.",
    "Peão: para a frente, para os lados ou na diagonal para a frente. Uma casa para trás com 2 ou 12.",
  ],
  "moves K": [
    "King: one square any way, on a 3, 4, 5 or 12.",
    "Rei: uma casa para qualquer lado, com 3, 4, 5 ou 12.",
  ],
  "moves R": [
    "Rook: forward, back or sideways, but not on a 2.",
    "Torre: para a frente, para trás ou para os lados, menos com 2.",
  ],
  "moves B": ["Bishop: diagonally.", "Bispo: na diagonal."],
  "moves N": [
    "Knight: an L of two squares and one, upright on a 4 or an 8 and lying down on a 5 or a 7. Only it can jump.",
    "Cavalo: em L, de duas casas e mais uma, em pé com 4 ou 8 e deitado com 5 ou 7. Só ele pula.",
  ],
  "moves Q": ["Queen: like a rook or a bishop.", "Rainha: como a torre ou o bispo."],
  the_dice: ["The dice", "Os dados"],
  sum: ["Sum", "Soma"],
  to_move: ["To move", "Para andar"],
  to_promote: ["Promotion", "Promoção"],
  the_promotion: ["Promotion", "Promoção"],
  rule_promote: [
    "A pawn at the other end throws again. The sum picks a piece from your reserve: it starts on your first row, and the pawn leaves.",
    "O peão que chega à última fileira joga os dados de novo. A soma escolhe uma peça da reserva: ela entra na sua primeira fileira, e o peão sai.",
  ],
  rule_wait: [
    "If that piece is not in your reserve, throw again next turn.",
    "Se essa peça não está na reserva, tente de novo na próxima vez.",
  ],
  rule_return: [
    "A queen, rook, bishop or knight at the other end brings a pawn back from the reserve.",
    "Rainha, torre, bispo ou cavalo que chega lá traz um peão de volta da reserva.",
  ],
  in_chess: ["What changes in real chess", "O que muda no xadrez de verdade"],
  chess_start: [
    "There are no dice. All the pieces start on the board, and White begins.",
    "Não há dados. Todas as peças começam no tabuleiro, e as brancas jogam primeiro.",
  ],
  chess_pieces: [
    "The rook, bishop and queen go as far as the way is free. The knight makes any L. The king goes one square, and wins nothing at the other end.",
    "Torre, bispo e rainha vão até onde o caminho estiver livre. O cavalo faz qualquer L. O rei anda uma casa, e não vence na última fileira.",
  ],
  chess_pawn: [
    "A pawn goes only forward: one square, or two on its first move. It captures only diagonally. At the other end it becomes a queen, rook, bishop or knight.",
    "O peão só avança: uma casa, ou duas na primeira jogada dele. Só captura na diagonal. Na última fileira, vira rainha, torre, bispo ou cavalo.",
  ],
  chess_check: [
    "No move may leave your king where he could be captured.",
    "Nenhuma jogada pode deixar o seu rei onde ele possa ser capturado.",
  ],
  chess_end: [
    "Whoever is in check and has no move loses. With no move and no check, or with only the kings left, it is a draw.",
    "Quem está em xeque e não tem jogada perde. Sem jogada e sem xeque, ou só com os dois reis, é empate.",
  ],
  chess_rest: [
    "The last lessons teach castling and en passant. It is also a draw if a position comes three times, or after fifty moves with no capture and no pawn's move.",
    "As últimas lições ensinam o roque e o en passant. Também é empate se uma posição aparece três vezes, ou após cinquenta lances sem captura nem jogada de peão.",
  ],
  // The lessons.
  lessons: ["Lessons", "Lições"],
  learn_to_play: ["Learn to play", "Aprender a jogar"],
  next_lesson: ["Next lesson", "Próxima lição"],
  lesson_next: ["Next: #", "A seguir: #"],
  game: ["Game", "Jogo"],
  picture: ["a picture", "uma figura"],
  done: ["done", "feita"],
  to_game: ["Play a game", "Jogar partida"],
  all_done: ["All done! Now the puzzles", "Tudo feito! Agora os desafios"],
  own_puzzle: ["A chance that you missed", "Uma chance que você perdeu"],
  new_puzzle: ["A puzzle", "Um desafio"],
  solved: ["Solved: #", "Resolvidos: #"],
  // Who is playing.
  who: ["Who is playing?", "Quem joga?"],
  who_is: ["Playing: #", "Jogando: #"],
  stars: ["Stars: #", "Estrelas: #"],
  progress_unkept: [
    "This browser cannot keep the stars.",
    "Este navegador não consegue guardar as estrelas.",
  ],
  child: ["Child #", "Criança #"],
  child_name: ["Name", "Nome"],
  ask_child: ["Add a child", "Nova criança"],
  ask_name: ["What is the new child's name?", "Como se chama a nova criança?"],
  rename: ["Rename", "Mudar nome"],
  ask_rename: [
    "A new name for #. For another child, go back and choose Add a child.",
    "Um novo nome para #. Se é outra pessoa, volte e escolha Nova criança.",
  ],
  ok: ["OK", "OK"],
  family: ["Xadrez da Sorte family", "Família Xadrez da Sorte"],
  save_family: ["Save everyone to a file", "Salvar todos em arquivo"],
  open_family: ["Open a family's file", "Abrir arquivo de família"],
  family_opened: [
    "The file's stars and games are here.",
    "As estrelas e as partidas do arquivo estão aqui.",
  ],
  child_added: ["# is new in the list.", "# entrou na lista."],
  child_renamed: ["# has a new name.", "# mudou de nome."],
  stars_gained: ["# has more stars.", "# ganhou estrelas."],
  ask_join: [
    "That name is taken. Are these one child: #? Joining their stars and games cannot be undone.",
    "Já há alguém com esse nome. É a mesma criança: #? Não dá para desfazer a união das estrelas e das partidas.",
  ],
  yes_join: ["Yes, join them", "Sim, juntar"],
  listed_twice: [
    "Is a child listed twice? Rename one to the other's name.",
    "Uma criança aparece duas vezes? Mude o nome de uma para o da outra.",
  ],
  remove: ["Remove", "Remover"],
  ask_remove: [
    "Remove #? The stars and games go too.",
    "Remover #? As estrelas e as partidas também somem.",
  ],
  yes_remove: ["Yes, remove", "Sim, remover"],
  // Over the board.
  promotion: ["Promotion!", "Promoção!"],
  victory: ["Victory!", "Vitória!"],
};

/** @typedef {keyof typeof WORDS} Word */

/** @type {Color[]} */
export const SIDES = ["white", "black"];

/** The computer's name at each level. @type {Word[]} */
export const LEVELS = ["chick", "rabbit", "cat", "fox", "owl", "lion"];

/** The name of the computer in this game, in both languages. @param {Heading} heading */
export function computerName(heading) {
  const level = SIDES.map((side) => heading[side].level).find((it) => it !== null);
  return level === undefined ? null : WORDS[LEVELS[level]];
}

/** The words in one language. */
export class Words {
  /** @param {string} language */
  constructor(language) {
    this.index = language === "en" ? 0 : 1;
  }

  /** @template T @param {T[]} both */
  pick(both) {
    return both[this.index];
  }

  /** @param {Word} word @param {string | number} [filling] What takes the place of `#`. */
  say(word, filling) {
    return this.pick(WORDS[word]).replace("#", () => String(filling));
  }

  /** @param {Heading} heading @param {Color} side */
  name(heading, side) {
    const { name, is_person, level } = heading[side];
    if (level === null) return name ?? this.say(is_person ? side : "bot");
    return name ?? `${this.say(LEVELS[level])}, ${this.say("at_level", level)}`;
  }

  /** A sentence for each house rule. @param {Scene["rules"]} rules */
  houseRules(rules) {
    return rules.map((it) => `${this.say(/** @type {Word} */ (it))}.`).join(" ");
  }

  /** "Turma A × Turma B". @param {Heading} heading */
  match(heading) {
    return SIDES.map((side) => this.name(heading, side)).join(" × ");
  }

  /**
   * Sets the text, label or placeholder of each element that has a `data-word`, `data-label` or
   * `data-example`.
   * @param {Element} root
   */
  apply(root) {
    const targets = { word: "textContent", label: "aria-label", example: "placeholder" };
    for (const [kind, target] of Object.entries(targets)) {
      for (const node of root.querySelectorAll(`[data-${kind}]`)) {
        const text = this.say(/** @type {Word} */ (node.getAttribute(`data-${kind}`)));
        if (kind !== "word") node.setAttribute(target, text);
        else write(node, text);
      }
    }
  }
}
