import type { Remarks } from '../../run/model/content.ts';

export const REMARKS: Remarks = {
  blitz: { victory: ['Is that all of them? Check again.'], sector: ['New sky. New things to hit.'] },
};
