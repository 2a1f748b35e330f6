"""A one-armed robot for the delivery domain, in a building of three rooms."""

from subgoal_agent import Failure, Outcome, State, Thing, Verdict

ROOMS = ["hall", "dock", "office"]
PARCELS = {"parcel_7": "yellow", "parcel_8": "purple"}
THINGS = [Thing(id=room, kind="Room", words=[room]) for room in ROOMS]
THINGS += [Thing(id=f"{room}_door", kind="Door", words=[room]) for room in ROOMS[1:]]
THINGS += [Thing(id=parcel, kind="Parcel", words=[colour]) for parcel, colour in PARCELS.items()]
THINGS += [Thing(id="arm", kind="Arm")]
START = {("robot_in", "hall"), ("free", "arm"), *(("at", parcel, "dock") for parcel in PARCELS)}
START |= {("borders", f"{room}_door", side) for room in ROOMS[1:] for side in (room, "hall")}
START |= {("open", f"{room}_door") for room in ROOMS[1:]}
CHANGES = {  # action -> the facts that end, and those that begin
    "drive": lambda to, start, door: ({("robot_in", start)}, {("robot_in", to)}),
    "lift": lambda item, room, arm: ({("at", item, room), ("free", arm)}, {("carrying", item, arm)}),
    "set_down": lambda item, room, arm: ({("carrying", item, arm)}, {("at", item, room), ("free", arm)}),
}


class Courier:
    def reset(self, task):
        self.task, self.facts = task, START
        return self.look()

    def look(self):
        return State(things=THINGS, facts=sorted(self.facts))

    def step(self, subgoal):
        change = CHANGES[subgoal.action](*subgoal.args) if subgoal.action in CHANGES else None
        if change is None or not change[0] <= self.facts:
            return Outcome(state=self.look(), failure=Failure.PRECONDITION, reason=f"cannot {subgoal}")
        self.facts = self.facts - change[0] | change[1]
        return Outcome(state=self.look())

    def verdict(self):
        return Verdict(met=int(("at", self.task.parcel, self.task.to) in self.facts), total=1)

    def clarify(self, asked):  # a real robot would say asked.question, and offer each option's label
        return next((option for option in asked.options if self.task.parcel in option.subgoal.args), None)
