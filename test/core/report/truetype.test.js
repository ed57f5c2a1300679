import assert from 'node:assert/strict';
import { test } from 'node:test';
import { create } from 'fontkit';
import { loadFonts } from '../../../cli/printing/fonts.ts';
import { TrueType } from '../../../core/report/pdf/truetype.ts';
import { EVERYDAY } from '../../../core/report/pdf/typesetter.ts';

const { regular, bold } = await loadFonts();

for (const [weight, file] of Object.entries({ regular, bold })) {
  const [ours, reference] = [new TrueType(file), create(file)];

  test(`every letter of the ${weight} font has the glyph that fontkit finds`, () => {
    for (let code = 1; code < 0xffff; code++)
      assert.equal(ours.glyphOf(String.fromCodePoint(code)), reference.glyphForCodePoint(code).id);
  });

  test(`a subset of the ${weight} font keeps each glyph’s outline and width`, () => {
    for (const glyphs of [
      [0, ours.glyphOf('ệ')],
      Array.from({ length: reference.numGlyphs }, (_, id) => id).reverse(),
    ]) {
      const subset = create(ours.subset(glyphs));
      glyphs.forEach((id, index) => {
        const [copy, original] = [subset.getGlyph(index), reference.getGlyph(id)];
        assert.deepEqual(
          [copy.path.toSVG(), copy.advanceWidth],
          [original.path.toSVG(), original.advanceWidth],
        );
      });
    }
  });

  test(`the ${weight} font has every letter that the typesetter takes for granted`, () => {
    for (let code = 0; code < 0x2100; code++) {
      const letter = String.fromCodePoint(code);
      if (EVERYDAY.test(letter)) assert.ok(ours.glyphOf(letter), letter);
    }
  });
}
