import * as v from 'valibot';
import { entry, text } from '../../season/file/records.ts';

export const columnChoiceSchema = (): v.GenericSchema =>
  v.object({ ...entry, columns: v.record(v.string(), text) });
