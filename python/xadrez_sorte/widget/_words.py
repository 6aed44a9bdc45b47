"""The board's own words, in English and in Portuguese. Those about the game are the core's."""

from __future__ import annotations

_WORDS = {
    # The large button, by what the board waits for.
    "roll": ("Throw the dice", "Jogar os dados"),
    "enter": ("Throw your own dice", "Jogue os seus dados"),
    "pass": ("Pass the turn", "Passar a vez"),
    "move": ("Choose a green piece", "Escolha uma peça verde"),
    "aim": ("Choose where it goes", "Escolha para onde ela vai"),
    "place": ("Choose a green dot", "Escolha um ponto verde"),
    "wait": ("The computer is playing…", "O computador está jogando…"),
    "return": ("Back to the game", "Voltar ao jogo"),
    "over": ("Play again", "Jogar de novo"),
    # The other controls.
    "undo": ("Undo", "Desfazer"),
    "hint": ("Hint", "Dica"),
    "danger": ("Danger", "Perigo"),
    "real_dice": ("Real dice", "Dados reais"),
    "save": ("Save", "Salvar"),
    "flip": ("Flip", "Girar"),
    "resign": ("Resign", "Desistir"),
    "new": ("New game", "Novo jogo"),
    "language": ("Português", "English"),
    "yes": ("Yes, start again", "Sim, começar outro"),
    "cancel": ("No", "Não"),
    "first": ("To the start", "Ir ao começo"),
    "previous": ("One step back", "Um passo atrás"),
    "next": ("One step on", "Um passo à frente"),
    "last": ("To the end", "Ir ao fim"),
    "timeline": ("Steps of the game", "Passos do jogo"),
    "board": ("Board", "Tabuleiro"),
    "file": ("game.xds", "partida.xds"),
    "computer": ("Computer, level {level}", "Computador, nível {level}"),
    # Notes.
    "hint_move": ("Try {origin} to {target}.", "Tente ir de {origin} para {target}."),
    "hint_place": ("Try placing it on {target}.", "Tente colocar em {target}."),
    "hint_pass": ("All you can do is pass.", "Só dá para passar a vez."),
    "first_die": ("What is on the first die?", "Quanto saiu no primeiro dado?"),
    "second_die": ("And on the second?", "E no segundo?"),
    "confirm_new": (
        "Leave this game? Save it first to keep it.",
        "Sair deste jogo? Salve antes, se quiser guardá-lo.",
    ),
    "danger_key": (
        "Each number says on how many of the 36 throws {side} could reach that square.",
        "Cada número diz em quantos dos 36 resultados as {lower} chegam àquela casa.",
    ),
    "stuck": (
        "This piece has nowhere to go on this throw. Choose a square to see why.",
        "Esta peça não tem para onde ir com esta pontuação. Escolha uma casa para ver por quê.",
    ),
    "not_your_turn": ("Wait: it is the computer's turn.", "Espere: é a vez do computador."),
    "in_the_past": (
        "This is an earlier moment. Go back to the game to play.",
        "Este momento já passou. Volte ao jogo para jogar.",
    ),
    "nothing_to_undo": ("There is nothing to undo.", "Não há nada para desfazer."),
    "no_answer": (
        "Waiting for Python. If the kernel has stopped, save the game and run the cell again.",
        "Esperando o Python. Se o kernel parou, salve o jogo e execute a célula de novo.",
    ),
    # A square, read aloud.
    "selected": ("picked up", "escolhida"),
    "movable": ("can move", "pode andar"),
    "target": ("can go here", "pode vir para cá"),
    "hinted": ("hint", "dica"),
    "reach": ("danger {throws} in 36", "perigo {throws} em 36"),
}


def say(key: str, language: str) -> str:
    return _WORDS[key][language != "en"]


def words(language: str) -> dict[str, str]:
    return {key: say(key, language) for key in _WORDS}
