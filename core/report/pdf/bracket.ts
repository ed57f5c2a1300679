// A knock-out on one page. Up to 32 entrants run from left to right; more come in from both sides.
import type { Bracket, BracketRound, BracketSide } from '../content/publication.ts';
import { GREY } from './colour.ts';
import { GAP, NOTE, type Box, type Pages } from './pages.ts';

/** Ties down one side of the page. */
const MOST_ONE_SIDED = 16;
/** From one tie of the first round to the next: what is ample, and the least that is not worth a new page. */
const [MOST_PITCH, FAIR_PITCH] = [64, 34];
const [TALLEST_TIE, WIDEST_TIE] = [36, 170];
const LABEL_HEIGHT = 20;
const TWO_SIDED = { width: 92, gap: 6 };

/** A box for each tie of each round. */
type Layout = Box[][];

function oneSided(rounds: BracketRound[], area: Box, height: number): Layout {
  const step = Math.min(WIDEST_TIE + GAP, (area.width + GAP) / rounds.length);
  return rounds.map(({ ties }, round) =>
    ties.map((_, index) => ({
      x: area.x + round * step,
      y: area.y + ((index + 0.5) * area.height) / ties.length - height / 2,
      width: step - GAP,
      height,
    })),
  );
}

/** From the third round on, a tie fits between the two that lead to it, so the columns overlap. The final is at the top. */
function twoSided(rounds: BracketRound[], area: Box, height: number): Layout {
  const { width, gap } = TWO_SIDED;
  const step = (area.width / 2 - 2 * (width + gap)) / (rounds.length - 3);
  return rounds.map(({ ties }, round) => {
    if (ties.length === 1) return [{ x: area.x + (area.width - width) / 2, y: area.y, width, height }];
    const inset = round && width + gap + (round - 1) * step;
    const half = ties.length / 2;
    return ties.map((_, index) => ({
      x: area.x + (index < half ? inset : area.width - inset - width),
      y: area.y + (((index % half) + 0.5) * area.height) / half - height / 2,
      width,
      height,
    }));
  });
}

const middleOf = ({ x, y, width, height }: Box): [number, number] => [x + width / 2, y + height / 2];

/** From middle to middle, by right angles. The boxes are drawn over the ends. */
function drawPath({ doc }: Pages, from: Box, to: Box): void {
  const [[x1, y1], [x2, y2]] = [middleOf(from), middleOf(to)];
  const isApart = Math.abs(x2 - x1) > from.width;
  const pastEdge = x1 + Math.sign(x2 - x1) * (from.width / 2 + TWO_SIDED.gap);
  const turn = isApart ? (x1 + x2) / 2 : pastEdge;
  doc.lineWidth(0.5).moveTo(x1, y1).lineTo(turn, y1).lineTo(turn, y2).lineTo(x2, y2).stroke('black');
}

function drawTie(pages: Pages, sides: BracketSide[], box: Box): void {
  const { type } = pages;
  const height = box.height / 2;
  const size = Math.min(10, height * 0.78, box.width / 10.5);
  sides.forEach(({ name, score, tone }, end) => {
    const y = box.y + end * height;
    const style = { size, bold: tone === 'strong', grey: tone === 'quiet' ? GREY.line : 0 };
    const room = box.width - 6 - (score ? type.width(score, style) + 3 : 0);
    // A long name is set a little smaller before it is cut.
    const named = {
      ...style,
      size: Math.max(0.75 * size, Math.min(size, (0.99 * size * room) / type.width(name, style))),
    };
    const baseline = y + height / 2 + size * 0.35;
    pages.shade({ ...box, y, height }, tone === 'strong' ? GREY.tint : 1);
    type.draw(type.fit(name, room, named), box.x + 3, baseline, named);
    type.draw(score, box.x + box.width - 3, baseline, { ...style, align: 'right' });
  });
  pages.rule(box, box.y + height, 0.25, GREY.line);
  pages.frame(box, 0.5);
}

function drawLabel({ type }: Pages, { title, detail }: BracketRound, { x, y, width }: Box): void {
  const style = { ...NOTE, bold: true, grey: 0 };
  type.draw(type.fit(title.toUpperCase(), width, style), x, y - (detail ? 11 : 3), style);
  type.draw(type.fit(detail, width, { size: 6.5 }), x, y - 3, { ...NOTE, size: 6.5 });
}

export function drawBracket(pages: Pages, { title, note, rounds }: Bracket): void {
  const isTwoSided = rounds[0].ties.length > MOST_ONE_SIDED;
  const down = rounds[0].ties.length / (isTwoSided ? 2 : 1);
  // Where columns overlap there is no room for a label, so those rounds are named above.
  const unlabelled = isTwoSided ? rounds.slice(2, -1) : [];
  const key = unlabelled.flatMap((round) => (round.detail ? `${round.title}: ${round.detail}.` : []));
  const heading = pages.heading(title, pages.width, [note, ...key].join(' ').trim());
  pages.makeRoom(heading.height + LABEL_HEIGHT + Math.min(down, MOST_ONE_SIDED) * FAIR_PITCH);
  pages.place(heading);
  pages.y += LABEL_HEIGHT;

  const area = {
    x: pages.x,
    y: pages.y,
    width: pages.width,
    height: Math.min(pages.room, down * MOST_PITCH),
  };
  const layout = (isTwoSided ? twoSided : oneSided)(
    rounds,
    area,
    Math.min(TALLEST_TIE, (0.86 * area.height) / down),
  );
  layout.forEach((boxes, round) => {
    if (!rounds[round].isDrawn) return;
    layout[round - 1].forEach((from, index) => drawPath(pages, from, boxes[Math.floor(index / 2)]));
  });
  layout.forEach((boxes, round) => {
    boxes.forEach((box, index) => drawTie(pages, rounds[round].ties[index], box));
    if (!unlabelled.includes(rounds[round])) drawLabel(pages, rounds[round], boxes[0]);
  });
  pages.y += area.height + GAP;
}
