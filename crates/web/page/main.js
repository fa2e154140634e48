// The page holds no rules. It sends what the user does to its host, and draws what comes back.

import { announce } from "./announce.js";
import { drawAutoplay, wireAutoplay } from "./autoplay.js";
import { drawBanners, wireBanners } from "./banners.js";
import { drawBoard } from "./board.js";
import { wireDoubleClicks } from "./clicks.js";
import { Client } from "./client.js";
import { drawControls, wireControls } from "./controls.js";
import { drawDialogs, wireDialogs } from "./dialogs.js";
import { find } from "./dom.js";
import { wireEditor } from "./editor.js";
import { keepingFocus, wireFocus } from "./focus.js";
import { drawHint } from "./hint.js";
import { host } from "./host.js";
import { wireKeys } from "./keys.js";
import { wireLinks } from "./link.js";
import { wireOpening } from "./open.js";
import { drawReview, wireReview } from "./review.js";
import { reveal, wireScrolling } from "./scroll.js";
import { drawSnake } from "./snake.js";
import { drawConnection, drawMode, drawNotes, drawScores } from "./status.js";
import { wireSwipes } from "./swipe.js";
import { wireTimeline } from "./timeline.js";

/** What the page has to say of the last action: why it was refused, or a note. */
let remarks = { error: "", note: "" };

/** Exported for the browser tests, which have no other way to the static site's game. */
export const client = new Client(host, {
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
    reveal(view, before);
    announce(view, before);
  },
  onQueued: drawInputs,
  onAnswered(error) {
    remarks = { error, note: "" };
    drawInputs();
  },
  onConnection: drawConnection,
});

/** Draws what depends on the actions that are on their way, as well as on the view. */
function drawInputs() {
  if (!client.view) return;
  drawNotes(client.view, remarks);
  drawControls(client.view, client.busy);
  drawAutoplay(client.view, client.busy);
}

wireDoubleClicks();
wireFocus();
wireScrolling();
wireBanners();
wireControls(client);
wireDialogs(client);
wireAutoplay(client);
wireReview(client);
wireTimeline(client);
wireOpening(client);
wireEditor(client);
wireKeys(client);
wireSwipes(find("frame"), (move) => client.send({ move }));
await client.start();
wireLinks(client, (note) => {
  remarks.note = note;
  drawInputs();
});
