export const again = { next: 'Next game with these crews', instead: 'Change scenario' } as const;
