import type { SnowyRole } from './roles.ts';

export interface Choice {
  role: SnowyRole;
  /** The deepest pile that stays clear of what is above. */
  headroom: number;
}

/** A pile leaves this much clear above it, and one that could not be this deep would be a mere line. */
export const CLEARANCE = 2;
export const SHALLOWEST = 3;
