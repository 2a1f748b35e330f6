"""Unity's side of AI2-THOR: a toy room that accepts only each version's own actions and arguments.

The test describes the room in the JSON file named by STANDIN_ROOM, which is read at every Reset.
Every action is appended to actions.jsonl beside it.
"""

import json
import math
import os
import threading
from pathlib import Path

DOORS = {"Fridge", "Microwave", "Cabinet", "Drawer", "Safe"}
SWITCHES = {"Microwave", "Faucet", "DeskLamp", "FloorLamp"}
FLOOR = [{"x": x / 4, "y": 0.9, "z": z / 4} for x in range(2, 23) for z in range(2, 23)]

# action -> (required, optional)
SHARED = {
    "Reset": ("sceneName", ""),
    "GetReachablePositions": ("", ""),
    "PickupObject": ("objectId", ""),
    "SliceObject": ("objectId", ""),
    "CloseObject": ("objectId", "forceAction"),
    "ToggleObjectOn": ("objectId", ""),
    "ToggleObjectOff": ("objectId", ""),
}
SIGNATURES = {
    "2.1.0": {
        **SHARED,
        "Initialize": ("gridSize cameraY", "visibilityDistance makeAgentsVisible"),
        "TeleportFull": ("x y z rotation horizon", "rotateOnTeleport"),
        "OpenObject": ("objectId", "moveMagnitude"),
        "PutObject": ("objectId receptacleObjectId", "forceAction placeStationary"),
        "SetObjectToggles": ("objectToggles", ""),
        "SetStateOfAllObjects": ("StateChange forceAction", ""),
        "SetObjectPoses": ("objectPoses", ""),
    },
    "5.0.0": {
        **SHARED,
        "Initialize": ("", "gridSize visibilityDistance"),
        "TeleportFull": ("x y z rotation horizon standing", ""),
        "OpenObject": ("objectId", "openness"),
        "PutObject": ("objectId", "forceAction placeStationary"),
        "GetScenesInBuild": ("", ""),
        "GetInteractablePoses": ("objectId", "horizons"),
    },
}


class Refused(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise Refused(complaint)


class World:
    def __init__(self, version):
        self.version, self.file = version, Path(os.environ["STANDIN_ROOM"])
        self.Reset("FloorPlan1_physics")

    def act(self, action):
        name, arguments = (
            action["action"],
            {k: v for k, v in action.items() if k not in ("action", "sequenceId")},
        )
        with self.file.with_name("actions.jsonl").open("a") as log:
            log.write(json.dumps({"action": name, **arguments, "pid": os.getpid()}) + "\n")
        if name == self.faults.get("hang_on"):
            threading.Event().wait()
        if name == self.faults.get("crash_on"):
            os._exit(3)
        required, optional = (set(names.split()) for names in SIGNATURES[self.version].get(name, ("?", "")))
        if not required <= set(arguments) <= required | optional:
            return self.metadata(f"{self.version} has no {name}({', '.join(arguments)})", "InvalidAction")
        try:
            require(
                self.initialized or name in ("Reset", "Initialize", "GetScenesInBuild"), "not initialized"
            )
            return self.metadata(returned=getattr(self, name)(**arguments))
        except Refused as refusal:
            return self.metadata(str(refusal))

    def metadata(self, complaint="", code=None, returned=None):
        return {
            "lastActionSuccess": not complaint,
            "errorMessage": complaint,
            "errorCode": code,
            "actionReturn": returned,
            "sceneName": "room",
            "screenWidth": 300,
            "screenHeight": 300,
            "colors": None,
            "thirdPartyCameras": [],
            "agent": {"position": self.position, "rotation": {"y": self.yaw}},
            "inventoryObjects": [{"objectId": self.held}] if self.held else [],
            "objects": [self._describe(name, item) for name, item in self.items.items()],
        }

    def _describe(self, name, item):
        return {
            "objectId": name,
            "name": f"{item['type']}_0a1b",
            "objectType": item["type"],
            "position": {"x": item["x"], "y": 0.8, "z": item["z"]},
            "visible": self.visible(name),
            "openable": item["type"] in DOORS,
            "isOpen": item["open"],
            "isToggled": item["on"],
            "isSliced": item["gone"],
            "receptacleObjectIds": self.contents(name) or None,
        }

    def contents(self, name):
        return [other for other, item in self.items.items() if item["in"] == name and not item["gone"]]

    def hidden(self, name):
        item = self.items[name]
        holder = self.items.get(item["in"])
        return item["gone"] or bool(holder and holder["type"] in DOORS and not holder["open"])

    def away(self, name, point=None):
        item, point = self.items[name], point or self.position
        return math.hypot(item["x"] - point["x"], item["z"] - point["z"])

    def bearing(self, name, point):
        return math.degrees(
            math.atan2(self.items[name]["x"] - point["x"], self.items[name]["z"] - point["z"])
        )

    def visible(self, name):
        ahead = abs((self.bearing(name, self.position) - self.yaw + 180) % 360 - 180) <= 46
        blocked = self.held and self.items[name]["type"] == self.faults.get("blocked_by_hand")
        return name == self.held or (
            ahead and self.away(name) <= 1.5 and not self.hidden(name) and not blocked
        )

    def _add(self, kind, x, z, inside=None, name=None, on=False):
        name = name or (f"Sink|{x}|0.8|{z}|SinkBasin" if kind == "SinkBasin" else f"{kind}|{x}|0.8|{z}")
        self.items[name] = {
            "type": kind,
            "x": x,
            "z": z,
            "in": inside,
            "open": False,
            "on": on,
            "gone": False,
        }

    def _in_view(self, name, forced=False):
        require(name in self.items and (forced or self.visible(name)), "object not found in view")
        return self.items[name]

    def Reset(self, sceneName):
        assert sceneName.endswith("_physics")
        room = json.loads(self.file.read_text())
        self.faults, self.items, self.held, self.initialized = room["faults"], {}, None, False
        self.position, self.yaw, self.puts_from = {"x": 1.0, "y": 0.9, "z": 1.0}, 0.0, set()
        for kind, x, z in room["fixtures"]:
            self._add(kind, x, z, on=kind in self.faults.get("on", ()))
        self._scatter(room["items"] if room["default_scene"] else [])

    def _scatter(self, items):
        doors = {(i["x"], i["z"]): name for name, i in self.items.items() if i["type"] in DOORS}
        for kind, x, z in items:
            self._add(kind, x, z, inside=doors.get((x, z)))

    def Initialize(self, **_):
        self.initialized = True

    def GetScenesInBuild(self):
        return [f"FloorPlan{number}_physics" for number in (1, 201, 301)]

    def SetObjectPoses(self, objectPoses):
        poses = [(p["objectName"].split("_")[0], p["position"]["x"], p["position"]["z"]) for p in objectPoses]
        self._scatter([pose for pose in poses if pose[0] != self.faults.get("vanishes")])

    def SetObjectToggles(self, objectToggles):
        for toggle in objectToggles:
            for item in self.items.values():
                item["on"] = toggle["isOn"] if item["type"] == toggle["objectType"] else item["on"]

    def SetStateOfAllObjects(self, StateChange, forceAction):
        assert (StateChange, forceAction) in (("CanBeDirty", True), ("CanBeFilled", False))

    def GetReachablePositions(self):
        return FLOOR

    def GetInteractablePoses(self, objectId, horizons):
        return [
            {
                **p,
                "rotation": round(self.bearing(objectId, p) / 90) * 90 % 360,
                "horizon": 30,
                "standing": True,
            }
            for p in FLOOR
            if self.away(objectId, p) <= 1.5
        ]

    def TeleportFull(self, x, y, z, rotation, horizon, **_):
        assert -30 <= horizon <= 60
        require({"x": x, "y": y, "z": z} in FLOOR, "not a reachable position")
        self.position, self.yaw = {"x": x, "y": y, "z": z}, rotation["y"]

    def PickupObject(self, objectId):
        require(self.held is None, "the hand is full")
        self._in_view(objectId)["in"], self.held = None, objectId

    def PutObject(self, objectId, receptacleObjectId=None, forceAction=False, placeStationary=True):
        require(self.held and (self.version == "5.0.0" or objectId == self.held), "not holding that")
        name = receptacleObjectId or objectId
        target = self._in_view(name, forceAction)
        require(target["open"] or target["type"] not in DOORS, "the receptacle is closed")
        self.puts_from.add((self.position["x"], self.position["z"]))
        full = any(part in name for part in self.faults.get("full", ()))
        require(not full and len(self.puts_from) >= self.faults.get("put_poses", 1), "no valid position")
        for moved in [self.held, *self.contents(self.held)]:
            self.items[moved].update(x=target["x"], z=target["z"])
        self.items[self.held]["in"], self.held = name, None

    def OpenObject(self, objectId, **_):
        item = self._in_view(objectId)
        require(item["type"] in DOORS and not item["open"] and not item["on"], "cannot be opened")
        require(self.away(objectId) >= 0.9, "the door hit the agent")
        item["open"] = True

    def CloseObject(self, objectId, forceAction=False):
        item = self._in_view(objectId, forceAction)
        require(item["open"], "already closed")
        item["open"] = False

    def ToggleObjectOn(self, objectId):
        item = self._in_view(objectId)
        require(item["type"] in SWITCHES and not item["on"] and not item["open"], "cannot be switched on")
        item["on"] = True

    def ToggleObjectOff(self, objectId):
        require(self._in_view(objectId)["on"], "already off")
        self.items[objectId]["on"] = False

    def SliceObject(self, objectId):
        item = self._in_view(objectId)
        item["gone"] = True
        for index in range(3):
            kind = f"{item['type']}Sliced"
            self._add(kind, item["x"], item["z"], item["in"], f"{objectId}|{kind}_{index}")
