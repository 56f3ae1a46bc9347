/** Where the student stands with a problem. `solved` and `missed` tell of the last showing that counted. */
export const STATUSES = ['new', 'solved', 'missed', 'suspended'] as const;
export type Status = (typeof STATUSES)[number];
