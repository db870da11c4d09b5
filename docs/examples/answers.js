export const goal1 = ({ turnTotal }) => (turnTotal < 20 ? 'roll' : 'hold');
export const goal2 = ({ turnTotal }) => (turnTotal < 25 ? 'roll' : 'hold');

export function goal3({ opponentScore, turnTotal }) {
  if (opponentScore >= 80) return 'roll';
  return turnTotal < 20 ? 'roll' : 'hold';
}

export function goal4({ score, opponentScore, turnTotal }) {
  if (opponentScore >= 71 || score >= 71) return 'roll';
  return turnTotal < 21 + Math.round((opponentScore - score) / 8) ? 'roll' : 'hold';
}
