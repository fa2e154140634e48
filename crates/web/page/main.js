// The page holds no rules. It sends what the user does to the server, and draws what comes back.

import { announce } from "./announce.js";
import { drawAutoplay, wireAutoplay } from "./autoplay.js";
import { drawBanners, wireBanners } from "./banners.js";
import { drawBoard } from "./board.js";
import { wireDoubleClicks } from "./clicks.js";
import { Client } from "./client.js";
import { drawControls, wireControls } from "./controls.js";
import { drawDialogs, wireDialogs } from "./dialogs.js";
import { find } from "./dom.js";
import { keepingFocus, wireFocus } from "./focus.js";
import { drawHint } from "./hint.js";
import { wireKeys } from "./keys.js";
import { wireOpening } from "./open.js";
import { drawReview, wireReview } from "./review.js";
import { drawSnake } from "./snake.js";
import { drawConnection, drawMode, drawNotes, drawScores } from "./status.js";
import { wireSwipes } from "./swipe.js";

/** Why the last action was refused. */
let lastError = "";

const client = new Client({
  onView(view, before) {
    keepingFocus(() => {
      // First, because a canvas is painted in the colours of the mode.
      drawMode(view);
      drawBoard(view, before);
      drawSnake(view);
      drawScores(view, before);
      drawBanners(view, before);
      drawHint(view);
      drawReview(view);
      drawInputs();
    });
    drawDialogs(view);
    announce(view, before);
  },
  onQueued: drawInputs,
  onAnswered(error) {
    lastError = error;
    drawInputs();
  },
  onConnection: drawConnection,
});

/** Draws what depends on the actions that are on their way, as well as on the view. */
function drawInputs() {
  if (!client.view) return;
  drawNotes(client.view, lastError);
  drawControls(client.view, client.busy);
  drawAutoplay(client.view, client.busy);
}

wireDoubleClicks();
wireFocus();
wireBanners();
wireControls(client);
wireDialogs(client);
wireAutoplay(client);
wireReview(client);
wireOpening(client);
wireKeys(client);
wireSwipes(find("frame"), (move) => client.send({ move }));
client.start();
