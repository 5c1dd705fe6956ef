export const wizard = {
  'wizard.host-only': 'Only the host can use the wiring wizard.',
  'wizard.has-board': 'The wiring wizard has the board, and the game gets it back when the wizard stops.',
  'wizard.named-switch': '{id} ({name})',
  'wizard.several-switches': 'Several switches closed together. Press only one, or look for a short.',
  'wizard.switch-taken': 'That switch is already {place}. Go back if that was wrong.',
  'wizard.switch-unplaced': 'The switch {id} has no place.',
  'wizard.nothing-to-save': 'No switch and no LED has a place, so there is nothing to save.',
  'wizard.unsaved': 'The wiring file was not saved ({reason}). Your answers are kept: put that right, and save again.',
};
