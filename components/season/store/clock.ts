import { editContext } from '../../../core/season/context.ts';
import type { EditContext } from '../../../core/season/types.ts';

export const contextNow = (): EditContext => editContext(new Date(), Math.random);
