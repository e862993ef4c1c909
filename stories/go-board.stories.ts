import "@hinoki-go/board-element/go-board";
import { allPoints, Game, parsePoint, Position } from "@hinoki-go/rules";
import type { Meta, StoryObj } from "@storybook/web-components-vite";
import { html } from "lit";
import { TWO_FIGURES } from "./records.js";
import { find, press } from "./visitor.js";

export default { title: "go-board", component: "go-board" } satisfies Meta;

const played = (points: string): Game =>
  points.split(" ").reduce((game, point) => game.play(point), Game.start({ size: 9 }));

const OPENING = played("E5 C5 D3 G5 F7 G3 C7 F4 E4 G7");

const RECORD = `(;SZ[9]PB[Black]PW[White]KM[7.5]EV[An opening]C[Step with the buttons or the arrow keys.]
  ;B[ee];W[ce]C[Black can build above or below.]
  (;B[dg];W[ge];B[fc];W[gg];B[cc]C[The marked stone is cut off.]TR[ce])
  (;B[dc]C[The same idea, mirrored.];W[ge];B[fg]))`;

export const Empty: StoryObj = { render: () => html`<go-board></go-board>` };

export const ToPlayOn: StoryObj = {
  args: { size: "9", coordinates: true },
  render: ({ size, coordinates }) =>
    html`<go-board interactive size=${size} .coordinates=${coordinates}></go-board>`,
};

/** On a touch screen, a finger brings up the loupe, and a second tap places the stone. */
export const WithLoupe: StoryObj = { render: () => html`<go-board interactive size="19"></go-board>` };

export const Rectangle: StoryObj = { render: () => html`<go-board size="25x9" coordinates></go-board>` };

export const Ko: StoryObj = {
  render: () => html`<go-board .game=${played("D5 E5 E6 F6 E4 F4 C7 G5 F5")}></go-board>`,
};

export const RefusedMove: StoryObj = {
  render: () => html`<go-board interactive sgf="(;SZ[9]AW[ab][ba])"></go-board>`,
  async play({ canvasElement }) {
    await press(canvasElement, "[aria-label^=A9]");
    await find(canvasElement, "[part=notice]");
  },
};

export const Viewer: StoryObj = {
  render: () => html`<go-board coordinates move="2" sgf=${RECORD}></go-board>`,
};

export const GameDetails: StoryObj = {
  ...Viewer,
  play: ({ canvasElement }) => press(canvasElement, "summary"),
};

export const Collection: StoryObj = {
  render: () => html`<go-board sgf="${RECORD}(;SZ[13]GN[A larger board];B[jd];W[dj])"></go-board>`,
};

export const Markup: StoryObj = {
  render: () =>
    html`<go-board
      sgf="(;SZ[7]AB[aa:ga][bg]AW[ab:gb][fg]CR[aa:ac]SQ[ba:bc]TR[ca:cc]MA[da:dc]SL[ea:ec]LB[fa:1][fb:23][fc:a]AR[ae:cf]LN[ee:ge]DD[bg]TB[fg][gg])"
    ></go-board>`,
};

export const CornerWithRegion: StoryObj = {
  render: () =>
    html`<go-board
      coordinates
      view="A1 H6"
      .position=${Position.empty(19).edit({ black: "A3 B3 C3 D3 E3 F2 F1".split(" "), white: "A2 B2 C2 D2 D1".split(" ") })}
      .region=${["A1", "B1", "C1", "E1", "E2"]}
    ></go-board>`,
};

export const Ownership: StoryObj = {
  render() {
    const { position } = OPENING;
    const owners = allPoints(position).map((point) => [
      point,
      Math.tanh((4.7 - parsePoint(point, position).x) / 3),
    ]);
    return html`<go-board
      .game=${OPENING}
      .dead=${["C5"]}
      .ownership=${Object.fromEntries(owners)}
    ></go-board>`;
  },
};

export const Variation: StoryObj = {
  render: () =>
    html`<go-board
      .game=${OPENING}
      .variation=${OPENING.play("F8").play("G8").play("F2").moves.slice(-3)}
      .marks=${[
        { point: "B6", type: "good" },
        { point: "H2", type: "bad" },
      ]}
    ></go-board>`,
};

export const PendingMove: StoryObj = {
  render: () => html`<go-board .game=${OPENING} .pending=${{ color: "black", point: "F8" }}></go-board>`,
};

export const BrokenRule: StoryObj = {
  render: () => html`<go-board move="last" sgf="(;SZ[5];B[ab];W[cc];B[ba];W[aa])"></go-board>`,
};

export const BrokenRecord: StoryObj = {
  render: () => html`<go-board sgf="(;SZ[9];B[ee]C[Never closed"></go-board>`,
};

export const BadSize: StoryObj = { render: () => html`<go-board size="26"></go-board>` };

export const Restyled: StoryObj = {
  render: () =>
    html`<go-board
      style="--go-wood: #a9c4b0; --go-line: #16301f; --go-black-stone: #5a1f24; --go-board-radius: 24px"
      .game=${OPENING}
    ></go-board>`,
};

export const Figure: StoryObj = {
  render: () => html`<go-board figure="1-31" coordinates sgf=${TWO_FIGURES}></go-board>`,
};

export const FiguresForPrint: StoryObj = {
  render: () => html`<go-board figure figure-style="print" sgf=${TWO_FIGURES}></go-board>`,
};

export const FigurePastTheEnd: StoryObj = {
  render: () => html`<go-board figure="51-100" sgf=${TWO_FIGURES}></go-board>`,
};

const editable = (sgf?: string): StoryObj => ({
  render: () => html`<go-board editable coordinates .sgf=${sgf}></go-board>`,
});

export const EditorOnAnEmptyBoard = editable();

export const Editor: StoryObj = {
  render: () => html`<go-board editable coordinates move="7" .sgf=${RECORD}></go-board>`,
};

export const EditorWithLabelsAndDetails: StoryObj = {
  ...editable(RECORD),
  async play({ canvasElement }) {
    await press(canvasElement, "[aria-keyshortcuts='4']");
    await press(canvasElement, "[aria-label^=E5]");
    for (const fold of ["[part=info] summary", ".shortcuts summary"]) await press(canvasElement, fold);
  },
};

export const EditorOpeningAFile: StoryObj = {
  ...editable(RECORD),
  async play({ canvasElement }) {
    await press(canvasElement, "[part=files] :nth-child(2)");
    await find(canvasElement, "dialog[open] textarea");
  },
};

export const EditorAskingAboutUnsavedWork: StoryObj = {
  ...editable(RECORD),
  async play({ canvasElement }) {
    await find(canvasElement, "[part=tools]");
    await press(canvasElement, "[aria-label^=A1]");
    await press(canvasElement, "[part=files] button");
    await press(canvasElement, "dialog[open] .files button");
    await find(canvasElement, "dialog[open] .primary");
  },
};
