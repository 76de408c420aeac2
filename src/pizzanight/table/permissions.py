"""Who may ask for what. Moves and presses are the dealer's to check."""

from pizzanight.messages import msg
from pizzanight.table import commands
from pizzanight.table.commands import Command, RefusedError
from pizzanight.table.setup import Setup


def check_permission(setup: Setup, device: str, command: Command) -> None:
    if device != setup.host and not _open_to(setup, device, command):
        raise RefusedError(msg("Only the host can do that."))
    if setup.match_id and _needs_lobby(setup, command):
        raise RefusedError(msg("That can be changed in the lobby, between games."))


def _open_to(setup: Setup, device: str, command: Command) -> bool:
    if device in setup.joined_bots():
        return isinstance(command, commands.SitAsBot | commands.Leave)
    match command:
        case commands.Sit() | commands.SitAsBot() | commands.Leave():
            return True
        case commands.ChooseLook():
            return True  # Not even the host chooses for another, which `Setup` sees to.
        case commands.Claim() | commands.AnswerClaim() | commands.UseSeatKey():
            return True  # Whose they are is for `Handovers` to say.
        case commands.Rename(seat_id) | commands.Unseat(seat_id) | commands.MakeSeatKey(seat_id):
            return setup.find(seat_id).owner == device
        case commands.Adjust(seat_id, bot=None, head_start_ms=None, say_count=True):
            return setup.find(seat_id).owner == device
        case commands.Learn(learning):
            return not learning or device in setup.people()
        case commands.Pause(paused=False):
            return not setup.paused and setup.keeps_it_going(device)
    return False


def _needs_lobby(setup: Setup, command: Command) -> bool:
    if isinstance(command, commands.Rename):
        return setup.find(command.id) in setup.seats  # Those names are in the game's record.
    return isinstance(command, commands.AddBot | commands.SetRules | commands.LoadRules)
