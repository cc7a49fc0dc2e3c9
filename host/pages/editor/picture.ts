// Draws a web that is being edited, with the game's own art.

import { vecOf } from "../../../shared/content/webs/web-file.ts";
import { advance, distance, towards, type Vec } from "../../../shared/math/vec.ts";
import { backdropOf, type LevelFile } from "../../../shared/modes/blight/level-file.ts";
import { plainOccasion } from "../../../shared/modes/mode.ts";
import { modeOf } from "../../../shared/modes/modes.ts";
import { TEAM_NAMES } from "../../../shared/protocol/teams.ts";
import { type WebDocument, weaveOf } from "../../../shared/webs/document.ts";
import { AMBER } from "../../modes/blight/art/kit.ts";
import { monsterPicture } from "../../modes/blight/art/monsters.ts";
import { CRADLE, eggsPicture } from "../../modes/blight/art/nest.ts";
import { ROUTE_ARROW } from "../../modes/blight/art/pests.ts";
import { homePicture } from "../../modes/feast/homes.ts";
import { LOBBY_LOOK } from "../../modes/lobby.ts";
import { lookOf } from "../../modes/looks.ts";
import type { FieldView } from "../../view/field-view.ts";
import { above, angleOf, type Frame } from "../../view/frame.ts";
import type { Scene } from "../../view/scenery/scene.ts";

const ARROW_GAP = 90;

function sceneOf(web: WebDocument): Scene {
  if (web.mode === "blight") return lookOf("blight").place({ level: backdropOf(web) }).scene;
  const mode = web.mode === "lobby" ? "feast" : web.mode;
  const occasion = plainOccasion(modeOf(mode), 1);
  return lookOf(mode).place(modeOf(mode).options.settle(web.mode === "feast" ? { arena: web.arena } : {}, occasion))
    .scene;
}

export function drawDocument(view: FieldView, web: WebDocument, seconds: number): void {
  const moment = { game: weaveOf(web).game, blend: 1, seconds, isCooperative: false };
  view.draw({ ...moment, showsNames: false, seatOf: () => undefined }, LOBBY_LOOK, sceneOf(web), (frame) => {
    if (web.mode === "blight") drawLevel(frame, web);
    for (const [index, home] of (web.mode === "feast" ? (web.homes ?? []) : []).entries())
      frame.layers.fixtures.draw(homePicture(TEAM_NAMES[index] ?? "")(0), above(vecOf(home), 20));
  });
}

function drawLevel(frame: Frame, { points, sources, amber }: LevelFile): void {
  const { ambience, fixtures, bugs } = frame.layers;
  const nest = points?.nest ? [vecOf(points.nest)] : [];
  for (const at of nest) {
    ambience.draw(CRADLE, at);
    fixtures.draw(eggsPicture(0), at);
  }
  for (const { route } of sources) {
    const corners = [...route.map(vecOf), ...nest];
    for (const [index, from] of corners.entries()) drawLeg(frame, from, corners[index + 1] ?? from);
    if (corners[0]) bugs.draw(monsterPicture("awake"), corners[0], { scale: 0.75 });
  }
  for (const gem of amber) fixtures.draw(AMBER, vecOf(gem), { scale: 1.3 });
}

function drawLeg({ layers, seconds, isCalm }: Frame, from: Vec, to: Vec): void {
  const way = towards(from, to);
  for (let along = isCalm ? 0 : (seconds * 60) % ARROW_GAP; along < distance(from, to); along += ARROW_GAP)
    layers.ground.draw(ROUTE_ARROW, advance(from, way, along), { rotation: angleOf(way), scale: 1.2 });
}
