// Lays a blank match card out on paper, with as much room to write as the page has.
import { sum } from '../../sum.ts';
import type { BlankCard, BlankLine, QrCode } from '../content/league/blank-card.ts';
import { GREY } from './colour.ts';
import { GAP, NOTE, divide, type Box, type Lane, type Pages } from './pages.ts';

const LABEL = { ...NOTE, bold: true, grey: 0 };
const CENTRED = { ...LABEL, align: 'centre' } as const;
/** A QR code's modules are at least 0.4 mm wide. */
const QR_MODULE = 1.14;
const LEAST_QR_SIDE = 104;
const [GAME_WIDTH, LEGS_WIDTH, SCORE_WIDTH] = [106, 30, 58];
const [HEAD_HEIGHT, TOTAL_HEIGHT, FEATS_HEIGHT, SIGNING_HEIGHT] = [16, 30, 84, 38];
/** Of a line for one name: what a pen needs, and what is ample. */
const [LEAST_ROW, MOST_ROW] = [22, 38];
const ROSTER_LINE = 11;
const MOST_NAMED = 36;

const sideOf = (code: QrCode): number => Math.max(LEAST_QR_SIDE, code.length * QR_MODULE);

/** One path, so that no seam shows between modules. */
function drawQrCode(pages: Pages, code: QrCode, x: number, y: number): void {
  const side = sideOf(code);
  const module = side / code.length;
  code.forEach((row, down) =>
    row.forEach(
      (isDark, across) => isDark && pages.doc.rect(x + across * module, y + down * module, module, module),
    ),
  );
  pages.doc.fill('black');
  pages.type.draw(pages.t('scanToScore'), x + side / 2, y + side + 16, { ...NOTE, align: 'centre' });
}

function drawRosters(pages: Pages, teams: BlankCard['teams'], width: number): void {
  const { type, y } = pages;
  const most = Math.min(MOST_NAMED, Math.max(...teams.map(({ players }) => players.length)));
  const columns = most > 12 && width === pages.width ? 3 : 2;
  const lines = Math.ceil(most / columns);
  divide({ x: pages.x, width }, 2).forEach((area, end) => {
    const { players, ...team } = teams[end];
    const lanes = divide(area, columns, 4);
    const names =
      players.length > most
        ? [...players.slice(0, most - 1), pages.t('andMore', { count: players.length - most + 1 })]
        : players;
    type.draw(type.fit(`${team.end} · ${team.name}`.toUpperCase(), area.width, LABEL), area.x, y + 4, LABEL);
    names.forEach((name, index) => {
      const { x, width } = lanes[Math.floor(index / lines)];
      type.draw(type.fit(name, width, { size: 9 }), x, y + 16 + (index % lines) * ROSTER_LINE, { size: 9 });
    });
  });
  pages.y += 16 + lines * ROSTER_LINE;
}

/** The game, the home players, their legs, the away legs, the away players, the running score. */
function columnsOf({ x, width }: Lane): Lane[] {
  const names = (width - GAME_WIDTH - 2 * LEGS_WIDTH - SCORE_WIDTH) / 2;
  const widths = [GAME_WIDTH, names, LEGS_WIDTH, LEGS_WIDTH, names, SCORE_WIDTH];
  return widths.map((width, index) => ({ x: x + sum(widths.slice(0, index)), width }));
}

function drawHead(pages: Pages, columns: Lane[], [home, away]: BlankCard['teams']): void {
  const { t, type, y } = pages;
  pages.shade({ x: pages.x, y, width: pages.width, height: HEAD_HEIGHT }, 0);
  const legs = { x: columns[2].x, width: 2 * LEGS_WIDTH };
  [t('game'), home.name, t('legs'), away.name, t('runningScore')].forEach((text, index) => {
    const { x, width } = columns.toSpliced(2, 2, legs)[index];
    type.draw(type.fit(text, width - 2, LABEL), x + width / 2, y + 11, { ...CENTRED, grey: 1 });
  });
  pages.y += HEAD_HEIGHT;
}

/** Three or four names are written two to a line. */
const nameLines = ({ players }: BlankLine): number => (players > 2 ? Math.ceil(players / 2) : players);

/** Against 1 for a line of singles. */
const shareOf = (line: BlankLine): number => 0.5 + 0.5 * nameLines(line);

function drawLine(pages: Pages, columns: Lane[], line: BlankLine, number: number, height: number): void {
  const { type, x, y } = pages;
  const middle = y + height / 2;
  pages.shade({ ...columns[0], y, height });
  type.draw(String(number), x + 13, middle + 3.5, { size: 10, bold: true, align: 'right' });
  const [name, terms] = [
    { size: 9, bold: true },
    { ...NOTE, size: 7 },
  ];
  type.draw(type.fit(line.name, GAME_WIDTH - 19, name), x + 18, middle - 1, name);
  const fitting = Math.min(terms.size, (GAME_WIDTH - 20) / type.width(line.terms, { size: 1 }));
  type.draw(line.terms, x + 18, middle + 7.5, { ...terms, size: fitting });
  for (const names of [columns[1], columns[4]]) {
    for (let rule = 1; rule < nameLines(line); rule++)
      pages.rule(names, y + (rule * height) / nameLines(line), 0.25, GREY.line);
    if (line.players > 2)
      pages.line(names.x + names.width / 2, y, names.x + names.width / 2, y + height, 0.25, GREY.line);
  }
  type.draw('–', columns[5].x + SCORE_WIDTH / 2, middle + 3, { size: 10, grey: GREY.line, align: 'centre' });
  for (const column of columns) pages.frame({ ...column, y, height }, 0.5);
  pages.y += height;
}

function drawTotal(pages: Pages, columns: Lane[]): void {
  const box = { y: pages.y, height: TOTAL_HEIGHT };
  for (const column of columns.slice(2, 4)) pages.frame({ ...column, ...box }, 1.8);
  pages.type.draw(pages.t('total').toUpperCase(), columns[2].x - 8, box.y + 19, {
    size: 11,
    bold: true,
    align: 'right',
  });
  pages.y += TOTAL_HEIGHT + 10;
}

function drawFeats(pages: Pages, feats: BlankCard['feats'], area: Box): void {
  divide(area, feats.length, 8).forEach((lane, index) => {
    const { title, hint } = feats[index];
    pages.type.draw(pages.type.fit(title, lane.width - 8, { size: 9, bold: true }), lane.x + 4, area.y + 11, {
      size: 9,
      bold: true,
    });
    pages.type.draw(hint, lane.x + 4, area.y + 20, { ...NOTE, size: 7 });
    pages.frame({ ...area, ...lane }, 0.5);
  });
}

export function drawBlankCard(pages: Pages, card: BlankCard): void {
  const { teams, lines, qrCode } = card;
  const width = pages.width - (qrCode ? sideOf(qrCode) + GAP : 0);
  pages.drawHeader(card, width);
  drawRosters(pages, teams, width);
  if (qrCode) {
    drawQrCode(pages, qrCode, pages.x + pages.width - sideOf(qrCode), pages.top);
    pages.y = Math.max(pages.y, pages.top + sideOf(qrCode) + 24);
  }

  const columns = columnsOf(pages);
  const footHeight = TOTAL_HEIGHT + 10 + FEATS_HEIGHT + SIGNING_HEIGHT;
  const even = (pages.room - HEAD_HEIGHT - footHeight - 0.01) / sum(lines.map(shareOf));
  const row = Math.max(LEAST_ROW, Math.min(MOST_ROW, even));
  drawHead(pages, columns, teams);
  lines.forEach((line, index) => {
    const height = row * shareOf(line);
    if (height + (index === lines.length - 1 ? TOTAL_HEIGHT : 0) > pages.room) {
      pages.newPage();
      drawHead(pages, columns, teams);
    }
    drawLine(pages, columns, line, index + 1, height);
  });
  drawTotal(pages, columns);

  // A long card takes room from the feats before it takes a second page.
  pages.makeRoom(FEATS_HEIGHT / 2 + SIGNING_HEIGHT);
  const height = Math.min(2 * FEATS_HEIGHT, pages.room - SIGNING_HEIGHT);
  drawFeats(pages, card.feats, { x: pages.x, y: pages.y, width: pages.width, height });
  pages.y += height + SIGNING_HEIGHT;
  divide(pages, 2).forEach((lane, end) => {
    pages.rule(lane, pages.y - 10, 0.5);
    pages.type.draw(
      pages.type.fit(`${pages.t('captain')} · ${teams[end].name}`, lane.width, NOTE),
      lane.x,
      pages.y - 1,
      NOTE,
    );
  });
}
