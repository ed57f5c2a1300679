import { html, svg, type TemplateResult } from 'lit';
import { tileInTheWay } from '../../../core/mahjongg/drafting.ts';
import { MAX_NAME_LENGTH } from '../../../core/mahjongg/layout-files/read-layouts.ts';
import { DIFFICULTIES, type Slot } from '../../../core/mahjongg/types.ts';
import { button, iconButton } from '../../shared/controls.ts';
import type { Dialog } from '../../shared/dialogs.ts';
import { keyOf, pressesControl } from '../../shared/keys.ts';
import { iconOf } from '../commands.ts';
import { ARROWS } from '../controllers/cursor.ts';
import type { Editor, EditorOption } from '../controllers/editor.ts';
import type { Translator } from '../messages/index.ts';

interface EditorProps {
  t: Translator;
  editor: Editor;
  onCopyCurrent(): unknown;
  onPlay(): unknown;
  onShare(): unknown;
  onSaveAsFile(): unknown;
}

/** The size of half a tile in the drawing. */
const [ACROSS, DOWN] = [10, 12];

function tileView([x, y, z]: Slot, level: number): TemplateResult {
  const state = z < level ? 'below' : z > level ? 'above' : 'level';
  const inset = Math.min(z, 5) * 0.8 + 0.4;
  return svg`<rect class=${state} x=${x * ACROSS + inset} y=${y * DOWN + inset} width=${2 * (ACROSS - inset)} height=${2 * (DOWN - inset)} rx="2" />`;
}

function sheetView(t: Translator, editor: Editor): TemplateResult {
  const { slots, level, cursor, sheet } = editor;
  const [width, height] = [sheet.width * ACROSS, sheet.height * DOWN];
  const touch = (event: PointerEvent): void => {
    const drawing = event.currentTarget as SVGSVGElement;
    const isDrag = event.type === 'pointermove';
    if (event.buttons !== 1 || !event.isPrimary) return editor.endStroke();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      drawing.getScreenCTM()!.inverse(),
    );
    if (x >= 0 && x < width && y >= 0 && y < height) editor.touch(x / ACROSS, y / DOWN, isDrag);
  };
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count / 2 + 1 }, (_, at) => line(2 * at)).join('');
  const grid =
    lines(sheet.width, (x) => `M${x * ACROSS} 0V${height}`) +
    lines(sheet.height, (y) => `M0 ${y * DOWN}H${width}`);
  const axes =
    (sheet.mirrorsAcross ? `M${width / 2} 0V${height}` : '') +
    (sheet.mirrorsDown ? `M0 ${height / 2}H${width}` : '');
  const place = { x: String(cursor[0] / 2 + 1), y: String(cursor[1] / 2 + 1), z: level + 1 };
  return html`<div class="sheet" role="application" tabindex="0" data-focus aria-label=${t('editorKeys')}>
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true" @pointerdown=${touch} @pointermove=${touch}>
      <path class="grid" d=${grid} />
      ${slots.map((slot) => tileView(slot, level))}
      <path class="axes" d=${axes} />
      <rect
        class="cursor"
        x=${cursor[0] * ACROSS}
        y=${cursor[1] * DOWN}
        width=${2 * ACROSS}
        height=${2 * DOWN}
      />
    </svg>
    <span class="unseen" role="status"
      >${t(tileInTheWay(slots, [...cursor, level]) ? 'tileAt' : 'gapAt', place)}</span
    >
  </div>`;
}

function verdictText(t: Translator, { verdict, slots }: Editor): string {
  if (verdict === 'empty') return t('editorEmpty');
  const word =
    verdict === 'odd' || verdict === 'thinking' || verdict === 'impossible'
      ? t(verdict)
      : t('plays', { level: t(verdict) });
  return `${t('tileCount', { count: slots.length })} · ${word}`;
}

export function editorDialog({
  t,
  editor,
  onCopyCurrent,
  onPlay,
  onShare,
  onSaveAsFile,
}: EditorProps): Dialog {
  const isPlayable = (): boolean => DIFFICULTIES.some((level) => level === editor.verdict);
  const option = (name: EditorOption): TemplateResult =>
    html`<button aria-pressed=${editor.options[name]} @click=${() => editor.toggle(name)}>
      ${t(name)}
    </button>`;
  const way = (label: string, onClick: () => unknown, classes = ''): TemplateResult =>
    html`<button class=${classes} ?disabled=${!isPlayable()} @click=${onClick}>${label}</button>`;
  const keys: Record<string, () => unknown> = {
    ' ': () => editor.touchAtCursor(),
    Enter: () => isPlayable() && onPlay(),
    h: () => editor.toggle('halfSteps'),
    m: () => editor.toggle('mirrorsAcross'),
    w: () => editor.toggle('mirrorsDown'),
    u: () => editor.travel(-1),
    v: () => editor.travel(1),
  };

  return {
    title: t('editor'),
    wide: true,
    render: () =>
      html`<div class="editor">
        ${sheetView(t, editor)}
        <div class="tools">
          <p class="verdict" role="status">${verdictText(t, editor)}</p>
          <div class="row">
            ${iconButton(t('levelDown'), 'M5 12h14', () => editor.setLevel(editor.level - 1), !editor.level)}
            <b>${t('level', { z: editor.level + 1 })}</b>
            ${iconButton(t('levelUp'), 'M5 12h14m-7-7v14', () => editor.setLevel(editor.level + 1))}
            ${iconButton(t('undo'), iconOf('undo'), () => editor.travel(-1), !editor.canUndo)}
            ${iconButton(t('redo'), iconOf('redo'), () => editor.travel(1), !editor.canRedo)}
          </div>
          <div class="row">${option('halfSteps')} ${option('mirrorsAcross')} ${option('mirrorsDown')}</div>
          <div class="row">
            <input
              aria-label=${t('layoutName')}
              placeholder=${t('layoutName')}
              maxlength=${MAX_NAME_LENGTH}
              .value=${editor.name}
              @input=${(event: Event) => editor.rename((event.target as HTMLInputElement).value)}
            />
            ${editor.slots.length ? button(t('clear'), () => editor.clear()) : button(t('copyCurrent'), onCopyCurrent)}
          </div>
          <div class="row">
            ${way(t('play'), onPlay, 'primary')} ${way(t('share'), onShare)}
            ${way(t('saveAsFile'), onSaveAsFile)}
          </div>
          <small class="for-keys">${t('editorKeys')}</small>
        </div>
      </div>`,
    handleKey(event) {
      const key = keyOf(event);
      if (pressesControl(event)) return false;
      if (ARROWS.includes(key)) editor.moveCursor(key);
      else if (/^[1-9]$/.test(key)) editor.setLevel(Number(key) - 1);
      else if (!Object.hasOwn(keys, key)) return false;
      else if (!event.repeat) keys[key]();
      return true;
    },
  };
}
