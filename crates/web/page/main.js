// The page holds no rules. It sends what the user does to the server, and draws what comes back.

import { announce } from "./announce.js";
import { drawBoard } from "./board.js";
import { drawControls, wireControls } from "./controls.js";
import { find } from "./dom.js";
import { wireKeys } from "./keys.js";
import { Link } from "./link.js";
import { wireOpening } from "./open.js";
import { drawPilot, wirePilot } from "./pilot.js";
import { drawSnake } from "./snake.js";
import { drawConnection, drawNotes, drawStatus } from "./status.js";
import { wireSwipes } from "./swipe.js";

/** Why the last action was refused. */
let refusal = "";

const link = new Link({
  show(view, before) {
    drawBoard(view, before);
    drawSnake(view);
    drawStatus(view, before);
    drawAround();
    announce(view, before);
  },
  queue: drawAround,
  settle(reason) {
    refusal = reason;
    drawAround();
  },
  connect: drawConnection,
});

function drawAround() {
  if (!link.view) return;
  drawNotes(link.view, refusal);
  drawControls(link.view, link.busy);
  drawPilot(link.view, link.busy);
}

wireControls(link);
wirePilot(link);
wireOpening(link);
wireKeys(link);
wireSwipes(find("frame"), (move) => link.send({ move }));
link.watch();
