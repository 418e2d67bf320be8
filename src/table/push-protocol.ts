export const PUSH_REQUESTS = {};

// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface PushAnswers {}
