export const scriptTargets: string[];
