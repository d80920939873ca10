format: 1
title: { it: Primo volo, en: First flight }
summary:
  it: Tu, una nave scuola e un istruttore che ti indica ogni comando. Impari a muoverti, rifornirti e combattere, senza leggere regole.
  en: You, a training ship, and a coach who points at every control. Learn to move, refuel and fight, with no rules to read.
minutes: 10
guided: true
map: { width: 18, height: 16 }
table: { turnSeconds: null, lastRound: 200, radio: auto, boarding: auto }
tuning: { podTurns: 1 }

ships:
  - id: rondine
    name: Rondine
    at: D9
    facing: E
    hull: 11
    energy: 380
    mission:
      briefing:
        it: È il giorno del brevetto. Oggi sei Comandante, Navigatore e Ufficiale Tecnico di una nave scuola un po’ ammaccata. Segui l’istruttore, in alto.
        en: Today you earn your wings, as commander, navigator and engineer of a slightly dented training ship. Follow the coach at the top.
      # No step asks for more than a cutter can do, since a pupil who loses the ship goes on in one.
      goal:
        sequence:
          - power: { shields: 2 }
            text:
              it: Alza gli scudi. I Danni sono i colpi che la nave può ancora reggere, e ognuno vale un punto di potenza.
              en: Raise the shields. Each point of hull is a point of power to use, and using it burns energy.
          - reach: G8
            text:
              it: Vola in G8. La fretta si paga, perché 3 caselle costano 9 di energia e 6 ne costano 36.
              en: Fly to G8. Haste is dear, since 3 cells in a turn cost 9 energy, and 6 cost 36.
          - power: { radar: 5 }
            id: radar
            text:
              it: Cerca un pianeta. Vedi solo dentro il bordo azzurro, e ogni punto di radar lo allarga di una casella.
              en: Look for a planet. You see only inside the blue edge, and each point of radar widens it by a cell.
          - orbit: talea
            id: orbit
            text:
              it: Ecco Talea. Entra in orbita, e il pianeta ti rifornirà di energia a ogni turno.
              en: There is Talea. Go into orbit, and the planet will give you energy every turn.
          # A drone that is shot first can no longer be scanned.
          - any:
              - scan: drone
                text:
                  it: Un drone da esercitazione! Esaminalo. I sensori rispondono subito, senza consumare il turno.
                  en: A practice drone! Scan it. The sensors answer at once, and do not use up your turn.
              - destroy: drone
                text: { it: Oppure passa subito alle armi., en: Or go straight to the fight. }
          - destroy: drone
            id: fight
            text:
              it: Spara finché il drone non esplode. Ogni torre armata lancia un siluro. Il drone risponderà al fuoco.
              en: Fire until the drone blows up. Each armed turret launches a torpedo, and it will fire back.
          - dock: nido
            text:
              it: Rientra a Nido. Nelle stazioni si ripara la nave. Ora hai un minuto a turno, come in partita.
              en: Come home to Nido. Stations repair ships. Now you have a minute a turn, as in a real game.

things:
  # Landing is harmless here, so that a slip cannot take the hull that the first steps need.
  - { id: talea, kind: planet, name: Talea, at: K8, landingDamage: 0 }

events:
  - when: { goal: radar }
    then: { reveal: talea }
  - when: { goal: orbit }
    then:
      - create:
          id: drone
          kind: ship
          name: Drone
          at: M6
          facing: SW
          class: cutter
          limits: { hull: 3, energy: 30, shields: 0, speed: 0, turrets: 1, radar: 1, phasers: 0 }
          power: { turrets: 1, radar: 0 }
          nature: { it: Un bersaglio della scuola di volo., en: A target of the flying school. }
          life: { it: Nessuno a bordo., en: Nobody is aboard. }
      - reveal: drone
  - when: { goal: fight }
    then:
      - create: { id: nido, kind: station, name: Nido, at: L11, fee: 5 }
      - reveal: nido
      - clock: 60
  # A pupil who is still out by now may have run dry.
  - when: { round: 14 }
    then:
      message:
        it: Qui la scuola di volo. Da ora ti mandiamo energia a ogni giro, quindi fai con calma.
        en: Flying school here. From now on we will beam you energy every round, so take your time.
  - when: { round: 14 }
    times: always
    then: { energy: 60 }
