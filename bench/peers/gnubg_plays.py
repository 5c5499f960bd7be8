"""Run inside GNU Backgammon: answers questions about cubeless money play, one a line.

`play POSITION DICE PLIES` gets the Position ID after its best play, with the turn passed on.
`rate POSITION PLIES` gets the winning chance and the equity of the side on roll.
Lines come by descriptor 3 and go back by it.
"""

import os

import gnubg

CUBE = gnubg.cubeinfo(1, -1, 0, 0, (0, 0), 0, 0)
SETTINGS = ("automatic roll off", "automatic game off", "player 0 human", "player 1 human", "display off")
BAR = 24


def looking_ahead(plies: str) -> object:
    is_cubeful = 0
    is_deterministic = 1
    prunes = 1
    noise = 0.0
    return gnubg.evalcontext(is_cubeful, int(plies), is_deterministic, prunes, noise)


def play(position: str, dice: str, plies: str) -> str:
    board = gnubg.positionfromid(position)
    gnubg.command(f"set dice {dice[0]} {dice[1]}")
    points = gnubg.findbestmove(board, CUBE, looking_ahead(plies)) or ()
    theirs = list(board[0])
    ours = list(board[1])
    for start, end in zip(points[::2], points[1::2]):
        ours[start - 1] -= 1
        if end > 0:
            ours[end - 1] += 1
            theirs[BAR] += theirs[BAR - end]
            theirs[BAR - end] = 0
    return str(gnubg.positionid((ours, theirs)))


def rate(position: str, plies: str) -> str:
    outputs = gnubg.evaluate(gnubg.positionfromid(position), CUBE, looking_ahead(plies))
    win = outputs[0]
    equity = outputs[5]
    return f"{win} {equity}"


for setting in SETTINGS:
    gnubg.command(f"set {setting}")
gnubg.command("new game")
gnubg.command("set turn 1")
with open(3, closefd=False) as questions:
    for question in questions:
        kind, *words = question.split()
        answer = play(*words) if kind == "play" else rate(*words)
        os.write(3, f"{answer}\n".encode())
