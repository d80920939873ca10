/** C1: every crew has these. */
export const COMMAND_ROLES = ['commander', 'navigator', 'engineer'] as const;
/** C3: a larger crew adds any of the rest. */
export const ROLES = [...COMMAND_ROLES, 'science', 'tactical', 'strategic', 'explorer'] as const;
export type Role = (typeof ROLES)[number];

/** What one device does aboard: any roles, and perhaps a job that the crew has invented. `player` is who holds it. */
export type Post = Readonly<{ roles: readonly Role[]; title: string | null; player?: string | null }>;

/** The Master may work any ship's draft, with a commander's rights. */
export type Author = Role | 'master';
