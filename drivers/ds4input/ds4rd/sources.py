"""Open the source of samples that the options ask for: a pad, a log, a script or the keyboard."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack

from ds4input.ds4rd.keyboard import keyboard_samples
from ds4input.ds4rd.log_source import log_player
from ds4input.ds4rd.options import Options
from ds4input.ds4rd.script import script_samples
from ds4input.ds4rd.script_text import parse_script
from ds4input.ds4rd.shared_keyboard import shared_keyboard
from ds4input.ds4rd.simulated_pad import SimulatedPad
from ds4input.ds4rd.timing import held, looped, stamped_over_zero, thinned
from ds4input.logs import LINE_MS, paced
from ds4input.pads import Device, load_backend
from ds4input.pads.pad import connect
from ds4input.pads.status import NO_PAD
from ds4input.sample import Sample
from ds4input.shared.errors import InputError
from ds4input.shared.system import NO_CONSOLE

REPORT_MS = 4  # the usual time between a pad's reports, which is what `--interval-ms 0` means without a pad
RUMBLE_STRENGTH = 160 / 255
RUMBLE_MS = 500

_WITHOUT_A_PAD = 'Without one, add --keyboard, or a script such as --script "level:1s,left:1s"'


def open_source(options: Options, stack: ExitStack, tell_user: Callable[[str], None]) -> Iterator[Sample]:
    """Return the samples to print, which come in real time. Whatever must be closed afterwards goes on `stack`."""
    if options.keyboard:
        return _from_keyboard(options, stack)
    if options.script is not None:
        return _from_script(options.script, options)
    if options.log is not None:
        return _play(log_player(options.log, options, tell_user), options)
    return _from_pad(options, stack)


def model_id(device: Device) -> str:
    """Write a pad's vendor and product IDs as `-d` takes them, such as "054c:09cc"."""
    return f"{device.vendor_id:04x}:{device.product_id:04x}"


def _from_keyboard(options: Options, stack: ExitStack) -> Iterator[Sample]:
    try:
        keyboard = stack.enter_context(shared_keyboard(options.groups))
    except OSError:
        raise InputError(f"{NO_CONSOLE}. --script needs none") from None
    samples = keyboard_samples(keyboard, _simulated_pad(options))
    return paced(stamped_over_zero(samples), speed=1)


def _from_script(script: str, options: Options) -> Iterator[Sample]:
    samples = script_samples(parse_script(script), _simulated_pad(options), options.loop, options.hold)
    if options.realistic:
        samples = stamped_over_zero(samples)
    return paced(samples, options.speed)


def _simulated_pad(options: Options) -> SimulatedPad:
    return SimulatedPad(_step_ms(options), options.realistic, options.seed or 0)


def _play(one_pass: Callable[[], Iterator[Sample]], options: Options) -> Iterator[Sample]:
    """Apply --loop, --hold and --speed to a log."""
    if options.loop:
        samples = looped(one_pass, _step_ms(options))
    elif options.hold:
        samples = held(one_pass(), _step_ms(options))
    else:
        samples = one_pass()
    return paced(samples, options.speed)


def _step_ms(options: Options) -> int:
    """Return the time between the samples that ds4rd makes up itself."""
    if options.interval_ms is None:
        return LINE_MS
    if options.interval_ms == 0:
        return REPORT_MS
    return options.interval_ms


def _from_pad(options: Options, stack: ExitStack) -> Iterator[Sample]:
    try:
        pad = stack.enter_context(connect(_pad_number(options), options.backend, options.dsu))
    except InputError as error:
        if options.groups and NO_PAD in str(error):
            raise InputError(f"{error}. {_WITHOUT_A_PAD}") from None
        raise
    if options.rumble:
        pad.rumble(RUMBLE_STRENGTH, RUMBLE_STRENGTH, RUMBLE_MS)
    interval_ms = LINE_MS if options.interval_ms is None else options.interval_ms
    for sample in stamped_over_zero(thinned(pad, interval_ms)):
        if options.groups:
            yield sample
        elif sample.t_ms > RUMBLE_MS:  # `ds4rd -r` alone prints nothing, and ends when the rumble does
            return


def _pad_number(options: Options) -> int | None:
    """Return which pad to read, or None for the first that works. `-d` matters only among different models."""
    if options.device is not None or not options.preferred_model:
        return options.device
    preferred = options.preferred_model.lower()
    models = [model_id(device) for device in load_backend(options.backend, options.dsu).devices()]
    if preferred in models and len(set(models)) > 1:
        return models.index(preferred) + 1
    return None
