"""Exercises that tests and benchmarks send to a class."""

CHOICES = "".join(f'{{ text = "Choice {n}", right = {str(n == 6).lower()} }},' for n in range(1, 7))
QUIZ_RULES = ["First", "Second {0}", "Second {0}"]  # by step; the sixth choice is always the right one
QUIZ = 'format = "lesson/1"\ngame = "labyrinth"\ntitle = "Quiz"\nrules = ["First", "Second {0}"]\n' + "".join(
    f'[[step]]\nseed = 1\ngoal = "choose"\nteaches = ["{rule}"]\nchoices = [{CHOICES}]\n'
    for rule in QUIZ_RULES
)

_AGAINST_EXPERTS = '[[step]]\nseed = {}\nplayers = 4\ngoal = "collect"\nturns = 3\nopponent = "expert"\n'
_HEAD = 'format = "lesson/1"\ngame = "labyrinth"\ntitle = "Against the computer"\n'
SLOW_HINT = _HEAD + _AGAINST_EXPERTS.format(5)  # after SLOW_PUSH, a hint takes seconds to find
SLOW_PUSH = "ES@d1"
SLOW_CHECK = _HEAD + 10 * _AGAINST_EXPERTS.format(56)  # finding its solutions takes a minute or more

LONG_PATH = '''format = "lesson/1"
game = "labyrinth"
title = "A long way"
[[step]]
diagram = """
┌─┬─┬─┐
─┐│└─┌─
├│├─┬│┤
─└─┐│┘─
├│┴│┤│┤
─┌─┘─┐─
└│┴│┴│┘
"""
spare = "└"
pawns = { red = "a1" }
phase = "walk"
goal = "reach"
places = "g1"
'''
