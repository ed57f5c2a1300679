// A form that checks before it saves. There is no <form>, which a sandbox blocks.
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import { Refusal } from '../../../core/refusal.ts';
import { button } from '../../shared/controls.ts';
import type { DeskContext } from '../context.ts';
import { messages } from '../messages/index.ts';

/** By field. A ticked box is `yes`, and several days are apart by spaces. */
export type Values = Record<string, string>;
export type Option = readonly [value: string, text: string];

export interface Field {
  name: string;
  label: string;
  value?: string | number | boolean | null;
  type?: 'number' | 'date' | 'days' | 'lines' | 'tick';
  /** Makes it a choice of one of these. */
  options?: readonly Option[];
  /** Offered as it is typed in. */
  suggestions?: readonly string[];
  placeholder?: string;
  hint?: string | ((values: Values) => string);
  /** Starts a group. */
  heading?: string;
  isShown?(values: Values): boolean;
}

export interface FormPlan {
  above?: unknown;
  fields: Field[];
  action?: string;
  /** What is questioned once, before it is saved all the same. */
  doubts?(values: Values): string[] | Promise<string[]>;
  save(values: Values): unknown;
  below?: unknown;
}

/** Takes a decimal comma too. Refuses what is no number. */
export function numberIn(typed: string, ifEmpty?: number): number {
  const number = typed.trim() ? Number(typed.replace(',', '.').replace('−', '-')) : ifEmpty;
  if (number === undefined) throw new Refusal('noNumber');
  if (!Number.isFinite(number)) throw new Refusal('notANumber', { value: typed });
  return number;
}

export const daysIn = (value: string): string[] => value.split(' ').filter(Boolean);

export const linesIn = (value: string): string[] => value.split('\n').filter((line) => line.trim());

const textOf = (event: Event): string => (event.target as HTMLInputElement).value;

export class Form {
  readonly #desk: DeskContext;
  readonly #plan: FormPlan;
  readonly #onSaved: () => void;
  readonly #values: Values;
  #problem = '';
  #doubts: string[] = [];
  #isSaving = false;

  constructor(desk: DeskContext, plan: FormPlan, onSaved: () => void) {
    this.#desk = desk;
    this.#plan = plan;
    this.#onSaved = onSaved;
    this.#values = Object.fromEntries(
      plan.fields.map(({ name, value, options }) => [
        name,
        typeof value === 'boolean' ? (value ? 'yes' : '') : String(value ?? options?.[0]?.[0] ?? ''),
      ]),
    );
  }

  render(): TemplateResult {
    const t = messages(this.#desk.locale);
    const { above, fields, action = t('save'), below } = this.#plan;
    const said = this.#problem ? [this.#problem] : this.#doubts;
    return html`<div class="form" @keydown=${this.#onKey}>
      ${above}
      ${fields.map((field, index) => (field.isShown?.(this.#values) === false ? nothing : this.#field(field, !index)))}
      <div class="form-foot">
        ${said.map((text) => html`<p class="notice" role="alert">${text}</p>`)}
        <div class="row">
          ${below} ${button(this.#doubts.length ? t('saveAnyway') : action, () => this.#submit(), 'primary')}
        </div>
      </div>
    </div>`;
  }

  /** Enter moves on, and at the end saves. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const control = event.target as HTMLElement;
    const savesNow = event.ctrlKey || event.metaKey;
    if (event.key !== 'Enter' || event.isComposing || !(savesNow || control.matches('input, select'))) return;
    event.preventDefault();
    const controls = [
      ...(event.currentTarget as Element).querySelectorAll<HTMLElement>('input, select, textarea'),
    ];
    const next = controls[controls.indexOf(control) + 1];
    if (next && !savesNow) {
      next.focus();
      if (next instanceof HTMLInputElement) next.select();
    } else if (!event.repeat) void this.#submit();
  };

  #set(name: string, value: string): void {
    this.#values[name] = value;
    this.#problem = '';
    this.#doubts = [];
    this.#desk.requestUpdate();
  }

  async #submit(): Promise<void> {
    if (this.#isSaving) return;
    this.#isSaving = true;
    try {
      this.#doubts = this.#doubts.length ? [] : ((await this.#plan.doubts?.(this.#values)) ?? []);
      if (!this.#doubts.length) {
        await this.#plan.save(this.#values);
        this.#onSaved();
      }
    } catch (error) {
      this.#problem = this.#desk.explain(error);
    }
    this.#isSaving = false;
    this.#desk.requestUpdate();
  }

  #field(field: Field, isFirst: boolean): TemplateResult {
    const { name, label, heading, type = 'text' } = field;
    const hint = typeof field.hint === 'function' ? field.hint(this.#values) : field.hint;
    const control =
      type === 'days'
        ? this.#days(field)
        : html`<label><span>${label}</span>${this.#control(field, isFirst)}</label>`;
    return html`${heading && html`<h3>${heading}</h3>`}
      <div class="field is-${type}">${control}<small id="hint-${name}">${hint}</small></div>`;
  }

  /** There is always one empty place for a further day. */
  #days({ name, label }: Field): TemplateResult {
    const days = this.#values[name].split(' ');
    if (days.at(-1)) days.push('');
    const day = (value: string, index: number): TemplateResult =>
      html`<input
        type="date"
        name=${name}
        aria-label="${label} ${index + 1}"
        .value=${live(value)}
        @input=${(event: Event) => this.#set(name, days.with(index, textOf(event)).join(' '))}
      />`;
    return html`<span>${label}</span>
      <div>${days.map(day)}</div>`;
  }

  #control({ name, type, options, suggestions, placeholder }: Field, isFirst: boolean): TemplateResult {
    const value = this.#values[name];
    const onInput = (event: Event): void => this.#set(name, textOf(event));
    if (options)
      return html`<select
        name=${name}
        ?data-focus=${isFirst}
        aria-describedby="hint-${name}"
        @change=${onInput}
      >
        ${options.map(([option, text]) => html`<option value=${option} .selected=${option === value}>${text}</option>`)}
      </select>`;
    if (type === 'tick')
      return html`<input
        type="checkbox"
        name=${name}
        ?data-focus=${isFirst}
        .checked=${!!value}
        @change=${() => this.#set(name, value ? '' : 'yes')}
      />`;
    if (type === 'lines')
      return html`<textarea
        name=${name}
        rows="6"
        spellcheck="false"
        ?data-focus=${isFirst}
        aria-describedby="hint-${name}"
        placeholder=${ifDefined(placeholder)}
        .value=${live(value)}
        @input=${onInput}
      ></textarea>`;
    return html`<input
        name=${name}
        type=${type === 'date' ? type : 'text'}
        inputmode=${type === 'number' ? 'decimal' : 'text'}
        autocomplete="off"
        ?data-focus=${isFirst}
        aria-describedby="hint-${name}"
        placeholder=${ifDefined(placeholder)}
        list=${ifDefined(suggestions && `list-${name}`)}
        .value=${live(value)}
        @input=${onInput}
      />${
        suggestions &&
        html`<datalist id="list-${name}">
          ${suggestions.map((text) => html`<option value=${text}></option>`)}
        </datalist>`
      }`;
  }
}

/** In a dialog, which closes once it is saved. */
export function ask(desk: DeskContext, title: string, plan: FormPlan): void {
  let isOpen = true;
  const form = new Form(desk, plan, () => isOpen && desk.dialogs.close());
  desk.dialogs.open({ title, render: () => form.render(), onClose: () => (isOpen = false) });
}
