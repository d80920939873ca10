export const troubles = {
  malformed: 'Plancia cannot take that. {{detail}}',
  faultyScenario: 'The scenario has faults. {{detail}}',
  unknownToken: 'This link is not valid, or is no longer valid.',
  unknownCode: 'No room has that code. Check it against your room’s card.',
  forbidden: 'This seat may not do that.',
  notCommander: 'Only the commander may do that.',
  noAdvice: 'At this table the computer gives no advice.',
  notRevealed: 'The game has not been revealed yet.',
  notFound: 'There is nothing at this address.',
  commandIdReused: 'That command id has already been used for a different command.',
  tooLarge: 'That is too large. Plancia takes 1 MB for a scenario and 64 KB for anything else.',
  roomFull: 'This room already has 100 seats. Ask the Master to revoke an old one.',
  tooFast: 'Too many tries in a short time. Wait a moment.',
  internal: 'Plancia has run into a fault of its own. Nothing was changed.',
  notOpened: 'That game could not be opened: {{detail}}. Its file has been left as it is.',
  notStored: 'That could not be saved, so it was not done: {{detail}}. Check the laptop’s disk.',
  notASave: 'That is not a saved game of Plancia’s, or it is damaged. Export it again.',
  impossibleSave:
    'That file holds a figure that no game can reach ({{figure}}, at move {{entry}}), so it has been altered and was not imported.',
  newerSave: 'That game was saved by a newer Plancia. Update this one to open it.',
  seatInUse: 'That seat’s device is still connected, or was a moment ago. The host’s own seat cannot be freed.',
  alreadyHere: 'That game is already on this laptop. To replace it with the file, delete it first.',
  notASeason:
    'That is not an exported season of Plancia’s, or it is damaged, so nothing was imported. Export it again.',
  newerSeason: 'That season was saved by a newer Plancia. Update this one to open it.',
  crewsMuddled:
    'Those crews do not match the game’s. A crew can join only one that keeps its ship, and the host’s always does.',
  linkExposed:
    'The host’s link has been replaced since this game ended. On the host’s page, give this game a new link, and open it again.',
  stillInPlay: 'This game is still being played. End it first.',
  inAnotherSeason: 'That game is in another season. Take it out of that one first.',
  tooManyCrews: 'That scenario has too few ships for these crews. Choose who joins another crew, or sits out.',
  seasonFull:
    'A season holds at most 100 games and 100 crews. Take a game out of it on the host’s page, or begin another.',
  notJson: 'Its body must be JSON, sent as application/json.',
  line: 'Line {{line}}: {{message}}',
} as const;
