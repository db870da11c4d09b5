"""Runs a student's file, and asks its bot for moves. python.ts calls the public functions."""

import builtins
import inspect
import io
import json
import linecache
import random
import sys
import traceback
import types
from typing import NamedTuple

FILE = "bot.py"
MODULE = "student_bot"
MOST_LINES = 100
LONGEST_LINE = 200


class Position(NamedTuple):
    score: int
    opponent_score: int
    turn_total: int
    rolls: int
    target: int


_NAMES = ", ".join(Position._fields)


class Slip(Exception):
    """A beginner's error. Each argument is a hint: a phrase's name, and what goes into it."""


class NoMove(Exception):
    """The bot returned this exception's text, which is neither move."""


def _no_input(*_):
    raise Slip(["noInput", 'if __name__ == "__main__":'])


class _NoKeyboard(io.StringIO):
    read = readline = readlines = __next__ = _no_input


class _Screen(io.TextIOBase):
    """Shows the first lines that are printed. After those, print does nothing and costs nothing."""

    show = None
    line = ""
    lines_left = MOST_LINES

    def write(self, text):
        if self.lines_left > 0:
            *ended, self.line = (self.line + text).split("\n")
            if len(self.line) > LONGEST_LINE:
                ended, self.line = [*ended, self.line], ""
            for line in ended[: self.lines_left]:
                self.show(line)
            self.lines_left -= len(ended)
        else:
            builtins.print = _print_to_file
        return len(text)


def _print_to_file(*values, file=None, real_print=print, **options):
    if file not in (None, _screen):
        real_print(*values, file=file, **options)


def print_with(show):
    _screen.show = show
    sys.stdout = sys.stderr = _screen


def flush():
    if _screen.line:
        _screen.write("\n")


def _seed(*args, seed=random.seed, **named):
    """Replaces random.seed, so that a file's own seed lasts only while the file is being run."""
    global _before_seed
    _before_seed = _before_seed or random.getstate()
    seed(*args, **named)


_screen = _Screen()
random.seed(0)
_unused = random.getstate()
_before_seed = None
random.seed = _seed
builtins.input = _no_input
sys.stdin = _NoKeyboard()


def has_used_chance():
    return random.getstate() != _unused


def _hints_for(error):
    """Gives the hints that say all that there is to say of an error, if there are any."""
    if isinstance(error, Slip):
        return error.args
    if isinstance(error, ModuleNotFoundError):
        is_standard = error.name in sys.stdlib_module_names
        return [["notInBrowser" if is_standard else "notStandard", error.name]]
    if isinstance(error, SystemExit):
        return [["exited"]]
    if isinstance(error, NameError) and error.name in Position._fields:
        return [["notAParameter", error.name, f"def bot({error.name})"]]
    if isinstance(error, TypeError) and "'Position'" in str(error):
        return [["wholePosition", "def bot(turn_total)"], ["chooseFrom", _NAMES]]
    if isinstance(error, RecursionError):
        return [["endless"]]
    return None


def _explained(error):
    if hints := _hints_for(error):
        return {"hints": hints}
    if isinstance(error, NoMove):
        return {"returned": str(error)}
    if isinstance(error, SyntaxError):
        return {"message": f"{type(error).__name__}: {error.msg}"}
    if isinstance(error, TypeError) and "tuple indices" in str(error):
        return {"message": f"TypeError: {error}", "hints": [["readWithDot", "position.turn_total"]]}
    if isinstance(error, NameError) and error.name in ("roll", "hold"):
        return {"message": f"NameError: {error}", "hints": [["inQuotes", error.name]]}
    # Python needs the whole traceback to work out its "Did you mean".
    described = traceback.TracebackException.from_exception(error, limit=0)
    return {"message": list(described.format_exception_only())[-1].strip()}


def _fault(error, place=None):
    """Describes an error as JSON text. No answer is a string, so python.ts can tell them apart."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == FILE]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines.append(error.lineno)
    line = lines[-1] if lines else None
    return json.dumps({**_explained(error), "line": line, "place": place})


def _caller(bot):
    """Gives a wrapper that lets a bot take all five numbers, and says whether it can read rolls."""
    parameters = inspect.signature(bot).parameters.values()
    wanted = [one for one in parameters if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    known = [one for one in wanted if one.name in Position._fields or one.name == "position"]
    unknown = [one.name for one in wanted if one not in known and one.default is one.empty]
    if unknown and len(wanted) > 1 or unknown and _looks_like_a_number(unknown[0]):
        import difflib  # It is slow to load, and seldom needed.

        meant = difflib.get_close_matches(unknown[0].lower(), Position._fields, 1)
        advice = ["didYouMean", meant[0]] if meant else ["chooseFrom", f"{_NAMES}, position"]
        raise Slip(["noParameter", unknown[0]], advice)
    values = {name: name for name in Position._fields} | {"position": f"Position({_NAMES})"}
    arguments = [values["position"]] if unknown else []
    for one in known:
        is_positional = one.kind == one.POSITIONAL_ONLY
        arguments.append(values[one.name] if is_positional else f"{one.name}={values[one.name]}")
    if any(one.kind == one.VAR_KEYWORD for one in parameters):
        named = {one.name for one in known}
        arguments += [f"{name}={name}" for name in Position._fields if name not in named]
    call = ", ".join(arguments)
    # The call is compiled once, because building its arguments each time is slower than most bots.
    make = eval(f"lambda bot: lambda {_NAMES}: bot({call})", {"Position": Position})
    return make, "rolls" in call


def _looks_like_a_number(name):
    """Spots a misspelt name such as turnTotal. Any other lone parameter gets the whole position."""
    return any(word in name.lower() for word in ("score", "total", "turn", "roll", "point"))


_compiled = None
_wrappers = {}
_call = None
_lanes = {}


def _load():
    """Runs the file in a new module. Gives its wrapped bot, and whether that can read rolls."""
    global _before_seed
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    exec(_compiled, module.__dict__)
    if _before_seed:
        random.setstate(_before_seed)
        _before_seed = None
    bot = getattr(module, "bot", None)
    if not callable(bot):
        raise Slip(["noBot"])
    code = getattr(bot, "__code__", None)
    if code not in _wrappers:
        _wrappers[code] = _caller(bot)
    wrap, can_read_rolls = _wrappers[code]
    return wrap(bot), can_read_rolls


def start(source):
    """Makes the copy that holds and holds_all ask. Gives whether it can read rolls, or a fault."""
    global _compiled, _call
    try:
        if not _compiled:
            linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
            _compiled = compile(source, FILE, "exec")
        _call, can_read_rolls = _load()
        return can_read_rolls
    except BaseException as error:
        return _fault(error)


def _holds(answer):
    if isinstance(answer, str) and answer in ("roll", "hold"):
        return answer == "hold"
    raise NoMove(repr(answer))


def holds(*place):
    try:
        return _holds(_call(*place))
    except BaseException as error:
        return _fault(error, place[:4])


def holds_all(places, answers, target):
    """Fills in `answers`, or gives a fault."""
    numbers = iter(places.to_py().tolist())
    found = bytearray()
    try:
        for score, opponent_score, turn_total, rolls in zip(numbers, numbers, numbers, numbers):
            answer = _call(score, opponent_score, turn_total, rolls, target)
            found.append(answer != "roll" and _holds(answer))
    except BaseException as error:
        return _fault(error, [score, opponent_score, turn_total, rolls])
    answers.assign(found)
    return None


def answer(questions, answers, target):
    """Fills in `answers` for games that are played side by side, or gives a fault."""
    found = bytearray()
    try:
        for lane, is_new, *place in zip(*[iter(questions.to_py().tolist())] * 6):
            if is_new:
                _lanes[lane], _ = _load()
            found.append(_holds(_lanes[lane](*place, target)))
    except BaseException as error:
        return _fault(error, place)
    answers.assign(found)
    return None
