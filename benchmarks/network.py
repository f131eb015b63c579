"""What hosting costs, and what it survives. Everything is on this computer's loopback address.

python -m benchmarks.network [steps] [delay] [cuts] [fuzz]
"""

import asyncio
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter, deque
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from threading import Thread

import psutil

from benchmarks.spoiling import spoil_bytes, spoil_data
from hexchase import Game, IllegalActionError
from hexchase.core.sides import Side
from hexchase.game.players import GUEST, ONLOOKERS, Player, Seat
from hexchase.game.session import Session
from hexchase.net.background import Background
from hexchase.net.guest import Guest
from hexchase.net.host import Host, HostOptions
from hexchase.net.invitation import Invitation
from hexchase.net.messages import FROM_HOST, Ask, Hello
from hexchase.net.room import Room, hosted_policy
from hexchase.net.views import changes, hear

LOOPBACK = "127.0.0.1"
BOARDS = "meadow", "night-watch", "rooftops", "stolen-bell"
GUESTS = dict.fromkeys(Side, Player(GUEST))
_PATIENCE = 30
_ONLOOKING = """
import sys, time
from hexchase.net.guest import Guest
from hexchase.net.invitation import Invitation
guests = [Guest(Invitation.read(sys.argv[1])) for _ in range(16)]
while not all(guest.is_ready for guest in guests):
    time.sleep(0.01)
print(flush=True)
sys.stdin.read()
"""


def until(holds, clients):
    deadline = time.monotonic() + _PATIENCE
    while True:
        for client in clients:
            if client.is_ready:
                client.advance(None)
        if all(client.is_ready for client in clients) and holds():
            return
        if time.monotonic() > deadline:
            raise SystemExit(f"stuck: {[(client.failure, client.away) for client in clients]}")
        time.sleep(0.0002)


def decide(guests, random):
    """One decision, or a rematch. Returns the guest that made it."""
    until(lambda: all(not guest.is_waiting for guest in guests), guests)
    if guests[0].view.state.outcome:
        for guest in guests:
            if guest.view.state.outcome and not guest.is_waiting:
                guest.rematch()
        return None
    for guest in guests:
        if guest.can_act:
            guest.submit(random.choice(guest.view.state.legal_actions()))
            return guest
    return None


class HostProcess:
    """`hexchase host --text`, with every seat a guest's."""

    def __init__(self, *arguments):
        command = [
            sys.executable,
            "-m",
            "hexchase",
            "host",
            *arguments,
            "--text",
            "--listen",
            LOOPBACK,
        ]
        self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        lines = [self.process.stdout.readline().decode() for _ in range(3)]
        self.invitations = [*map(Invitation.read, lines)]
        Thread(target=deque, args=(self.process.stdout, 0), daemon=True).start()

    def close(self):
        self.process.kill()
        self.process.wait()


def _spread(times):
    return f"median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms"


def new_host(board, save):
    return HostProcess(board, "--fugitives", GUEST, "--port", "0", "--save", str(save))


def steps(count, folder):
    """From sending a step to having its result, with 16 onlookers in a third process."""
    for board in BOARDS:
        with ExitStack() as stack:
            host = stack.enter_context(closing(new_host(board, folder / f"steps-{board}.json")))
            *seats, watching = host.invitations
            guests = [stack.enter_context(closing(Guest(each))) for each in seats]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            command = [sys.executable, "-c", _ONLOOKING, watching.text]
            stack.enter_context(subprocess.Popen(command, **pipes)).stdout.readline()
            process, random, times, sizes = psutil.Process(host.process.pid), Random(1), [], []
            used = sum(process.cpu_times()[:2])
            while len(times) < count:
                time.sleep(0.03)
                until(lambda: True, guests)
                began = time.perf_counter()
                if guest := decide(guests, random):
                    until(lambda guest=guest: not guest.is_waiting, [guest])
                    times.append(1000 * (time.perf_counter() - began))
                    sizes.append(process.memory_info().rss / 1e6)
            cpu = 1000 * (sum(process.cpu_times()[:2]) - used) / count
            print(
                f"{board:12} a step there and back: {_spread(times)}; "
                f"the host's processor {cpu:.1f} ms a step; "
                f"its memory {sizes[count // 5]:.0f} MB, then {sizes[-1]:.0f} MB"
            )


class Relay:
    """Passes a loopback connection on to the host: late, or until it is cut."""

    def __init__(self, invitation, delay=0.0):
        self._port, self._delay, self._writers = invitation.port, delay, []
        listener = socket.create_server((LOOPBACK, 0))
        self.invitation = replace(invitation, port=listener.getsockname()[1])
        self._background = Background(lambda: self._serve(listener))

    async def _serve(self, listener):
        await (await asyncio.start_server(self._join, sock=listener)).serve_forever()

    async def _join(self, reader, writer):
        with closing(writer), suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self._port)
            self._writers = [writer, far_writer]
            await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader, writer):
        later = asyncio.get_running_loop().call_later
        try:
            while data := await reader.read(65536):
                later(self._delay, writer.write, data)
        finally:
            later(self._delay, writer.close)

    def cut(self):
        self._background.call(lambda: [writer.transport.abort() for writer in self._writers])

    def close(self):
        self._background.stop()


def delay(_count, _folder):
    """Frames of pointing about the board, at home and 200 ms from the host each way."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from hexchase.game.client import unsaved_client
    from hexchase.ui.network.screen import NetworkScreen
    from hexchase.ui.play.screen import PlayScreen
    from tests.ui.driver import Driver

    with ExitStack() as stack:
        options = HostOptions(LOOPBACK, 0)
        host = stack.enter_context(closing(Host(Game("meadow", 1, GUESTS), None, options)))
        relay = stack.enter_context(closing(Relay(host.invitations()[Seat(Side.FUGITIVES)], 0.2)))
        guest = Guest(relay.invitation)
        until(lambda: guest.can_act, [guest])
        driver = stack.enter_context(Driver((1920, 1080)))
        home = PlayScreen(driver.app, unsaved_client(Game("meadow", 1)))
        for name, screen in ("at home", home), ("as a guest", NetworkScreen(driver.app, guest)):
            driver.open(screen)
            state = screen.game.state
            poses = [state.apply(action).poses[0] for action in state.legal_actions()]
            spots = cycle(screen.view.camera.centre(pose) for pose in poses if pose is not None)
            times = []
            for _ in range(400):
                began = time.perf_counter()
                driver.hover(next(spots))
                times.append(1000 * (time.perf_counter() - began))
            print(f"pointing {name}: {_spread(times)}")


def cuts(count, folder):
    """After each cut or kill, both guests and the save must agree, and no step be lost."""
    random, counts = Random(2), Counter()
    for board in BOARDS:
        save = folder / f"cuts-{board}.json"
        host = new_host(board, save)
        relays = [Relay(each) for each in host.invitations[:2]]
        guests = [Guest(relay.invitation) for relay in relays]
        for _ in range(count // len(BOARDS)):
            for _ in range(random.randrange(1, 4)):
                with suppress(IllegalActionError):
                    decide(guests, random)
            time.sleep(random.random() * 0.003)
            known = [(guest.game_number, guest.view.steps) for guest in guests]
            who, fault = (
                random.randrange(2),
                random.choice(["line cut", "guest gone", "host killed"]),
            )
            counts[fault] += 1
            if fault == "line cut":
                relays[who].cut()
            elif fault == "guest gone":
                relays[who].cut()
                guests[who].close()
                guests[who] = Guest(relays[who].invitation)
            else:
                host.close()
                host = HostProcess(str(_newest(save)))
            time.sleep(0.02)
            until(lambda guests=guests, save=save: _agree(guests, _newest(save)), guests)
            for guest, (_, before) in zip(guests, known, strict=True):
                was_over = before and before[-1].state.outcome
                if not (was_over or guest.view.state.outcome):
                    kept = [step.state for step in guest.view.steps[: len(before)]]
                    counts["steps lost"] += kept != [step.state for step in before]
        for each in (*guests, *relays, host):
            each.close()
    print(f"all agreed after {count} faults: {dict(counts)}")


def _newest(save):
    """A rematch goes on in an autosave."""
    later = Path(os.environ["HEXCHASE_HOME"]).glob("autosaves/*.json")
    return max([save, *later], key=lambda path: path.stat().st_mtime_ns)


def _agree(guests, save):
    if any(guest.is_waiting or guest.away for guest in guests):
        return False
    session = Session(Game.open(save))
    return all(guest.view.states == session.view(guest.seat).states for guest in guests)


def fuzz(count, _folder):
    """Spoilt messages, through each side's reader. Anything but a refusal is a fault."""
    random, counts, rooms, streams = Random(3), Counter(), [], []
    for board in BOARDS:
        room = Room(Session(Game(board, 1, GUESTS), policy=hosted_policy(True)))
        game = room.session.game
        while len(game.steps) < 8:
            game.play(game.state.legal_actions()[0])
        for seat in (*map(Seat, Side), ONLOOKERS):
            sent = [*changes(None, room.session.view(seat), 1), room.status(seat)]
            streams.append([message.model_dump_json().encode() for message in sent])
        rooms.append(room)

    def spoilt(text):
        if random.random() < 0.3:
            return spoil_bytes(text, random)
        return json.dumps(spoil_data(json.loads(text), random, [])).encode()

    for _ in range(count * 100):
        room, seat = random.choice(rooms), random.choice([*map(Seat, Side), ONLOOKERS])
        action = random.choice([*room.session.game.state.legal_actions(), "set rounds 3", "roll 6"])
        kind = random.choice(["step", "step", "undo", "rematch", "yes"])
        ask = Ask(type=kind, at=room.status(seat).at, text=action).model_dump_json().encode()
        try:
            with suppress(ValueError):
                Hello.model_validate_json(
                    spoilt(Hello(version="1", key="0" * 32).model_dump_json().encode())
                )
            room.grant(seat, Ask.model_validate_json(spoilt(ask)))
            counts["the host granted"] += 1
        except ValueError:
            counts["the host refused"] += 1
        while room.session.advance(None):
            pass

        stream, mirror = [*random.choice(streams)], None
        index = random.randrange(len(stream))
        stream[index] = spoilt(stream[index])
        try:
            for text in stream:
                mirror, view = hear(FROM_HOST.validate_json(text), mirror)
        except (ValueError, ArithmeticError):
            counts["the guest refused"] += 1
        else:
            if view:
                view.title, view.log_text(), view.state.prompt(), view.state.diagram()
                view.awaited and view.label(view.awaited)
            counts["the guest took"] += 1
    print(f"no faults: {dict(counts)}")


def main():
    parts = {part.__name__: part for part in (steps, delay, cuts, fuzz)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--count", type=int, default=200)
    options = parser.parse_args()
    for name in options.parts or parts:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["HEXCHASE_HOME"] = str(Path(folder) / "home")
            parts[name](options.count, Path(folder))


if __name__ == "__main__":
    main()
