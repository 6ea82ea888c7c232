name: Jump (in place)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: twos
about:
  summary: The poses of a two-legged jump, from the crouch to standing again.
  purpose: >-
    The limbs act out a jump while the controller, or a game, supplies the height. "from" (0 to 4) picks the
    first phase, and "hold" stays at the apex (1) or in the fall (2).
  principle:
    name: anticipation
    text: >-
      The knees bend and the arms swing back, away from where the jump will go. The throw upward then has
      somewhere to come from.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 7, text: "Both knees go forward and the soles stay level. dy lowers the body by just what the bend takes from the legs' length."}
    - {line: 10, text: "One arm and one knee are thrown up. dy lifts the body onto its pointed toe."}
    - {line: 13, text: "One knee tucks higher than the other, so that both legs show."}
    - {line: 15, text: "A wave that starts as the script ends makes the move endless, so the pose is held."}
    - {line: 27, text: "The knees give and the chest carries on downward after the feet have stopped."}
  try:
    - {text: "Stay in the fall, with the arms flailing for balance.", with: {hold: 2}}
    - {text: "Linger in the crouch, and the jump looks far heavier.", line: 7, replace: "over 0.11 s (out)", by: "over 0.5 s (out)"}
  related: [cycle_fall, cycle_crouch, cycle_jump_fours]
  suits: [twos]
