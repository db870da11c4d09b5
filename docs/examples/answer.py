def bot(score, opponent_score, turn_total):
    if opponent_score >= 71 or score >= 71:
        return 'roll'
    return 'roll' if turn_total < 21 + (opponent_score - score + 4) // 8 else 'hold'
