# yaml-language-server: $schema=../scenarios/scenario.schema.json
# A small example of a scenario that differs each time: a range of crews, secret roles, draws, and names by id.
# It shows the language, and has not been balanced. Try: plancia simulate examples/the-courier.yaml --crews 4
format: 1
title: { it: Il corriere, en: The Courier }
summary:
  it: Un dispaccio deve arrivare in porto, ma nessuno sa quale nave lo porti.
  en: A dispatch must reach port, and nobody knows which ship carries it.
notes:
  it: Il corriere è $courier, e lo insegue $hunter. La cassa è in $hideout. La parola d’ordine è «$words.1 $words.2».
  en: The courier is $courier, and $hunter is after it. The cache is at $hideout. The password is “$words.1 $words.2”.
crews: { min: 2, usual: 3, max: 4 }
map: { width: $width, height: 16 }

draws:
  - id: width
    cases:
      - { use: 18, only: { maxCrews: 3 } }
      - { use: 22 }
  - { id: hideout, name: { it: Il nascondiglio, en: The hiding place }, from: G5, to: L12 }
  - { id: rumour, name: { it: Dove si dice che sia, en: Where it is said to be }, near: $hideout, within: 3 }
  - { id: haven, name: { it: Il porto del corriere, en: The courier’s port }, oneOf: [faro, molo] }
  - id: words
    name: { it: Le parole, en: The words }
    shuffle: [{ it: ambra, en: amber }, { it: brina, en: frost }, { it: cedro, en: cedar }, { it: duna, en: dune }]
  - {
      id: weather,
      name: { it: Il settore, en: The sector },
      oneOf: [{ it: tranquillo, en: quiet }, { it: infestato, en: raided }],
    }

ships:
  - { id: lampo, name: Lampo, at: B2 }
  - { id: gazza, name: Gazza, at: Q15 }
  - { id: iride, name: Iride, at: B15 }
  - { id: lince, name: Lince, at: U2 }
  - { id: nibbio, name: Nibbio, control: master, class: cutter, at: J1, orders: hunt, only: { with: raided } }

roles:
  - id: courier
    name: { it: Il corriere, en: The courier }
    cargo: [&dispatch { it: Dispaccio, en: Dispatch }]
    mission:
      briefing:
        it: Fate scalo a $orsa, poi portate il dispaccio a $haven. La parola d’ordine è «$words.1 $words.2».
        en: Call at $orsa, then take the dispatch to $haven. The password is “$words.1 $words.2”.
      goal: { sequence: [{ orbit: orsa }, { carry: *dispatch, to: $haven }] }
  - id: hunter
    name: { it: Il cacciatore, en: The hunter }
    mission:
      briefing:
        it: Il dispaccio viaggia a bordo di $courier. Distruggete quella nave.
        en: The dispatch is aboard $courier. Destroy that ship.
      goal: { destroy: courier, near: $orsa.at }
  - id: looter
    name: { it: Lo sciacallo, en: The looter }
    mission:
      briefing:
        it: Abbordate $cache, entro 3 caselle da $rumour, poi attraccate a $faro.
        en: Board $cache, within 3 cells of $rumour, then dock at $faro.
      goal: { sequence: [{ board: cache, near: $rumour }, { dock: faro }] }
  - id: spy
    name: { it: La spia, en: The spy }
    mission:
      briefing:
        it: Puntate i sensori su $previous e su $next, poi attraccate a $molo.
        en: Scan $previous and $next, then dock at $molo.
      goal: { sequence: [{ all: [{ scan: $previous }, { scan: $next }] }, { dock: molo }] }

things:
  - { id: orsa, kind: planet, name: Orsa, at: I8, charted: true }
  - { id: faro, kind: station, name: Faro, at: A8, charted: true }
  - { id: molo, kind: station, name: Molo, at: R8, charted: true }
  - { id: cache, kind: wreck, name: Esperide, at: $hideout, energy: 200 }

events:
  - when: { orbit: orsa }
    by: courier
    then:
      - message: { it: Qualcuno ha fatto scalo a $orsa., en: Somebody has called at $orsa. }
        to: all
      - message: { it: Il predone $nibbio è nei paraggi., en: The raider $nibbio is about. }
        only: { with: nibbio }
      - beat: { it: Il corriere esce allo scoperto a $orsa., en: The courier breaks cover at $orsa. }
        id: unmasked
  - when: { board: cache }
    by: looter
    then: { message: { it: Su una paratia è inciso «$words.1»., en: “$words.1” is scratched on a bulkhead. } }
  - when: { roundsLeft: 3 }
    then:
      prompt: { it: Il tempo stringe. Metti fretta agli equipaggi., en: Time is short. Hurry the crews along. }
      say: { it: I porti chiudono fra tre giri., en: The ports close in three rounds. }
  - when:
      twist: { it: Una soffiata, en: A tip-off }
      about: { it: Mostra a tutti dov’è il corriere., en: Shows everybody where the courier is. }
      from: 3
    then: { reveal: courier, to: all }

epilogue:
  - winner: courier
    text:
      it: A $haven rompono il sigillo. Il dispaccio è una pace, firmata da un mese.
      en: At $haven they break the seal. The dispatch is a peace, signed a month ago.
  - winner: hunter
    text:
      it: Il dispaccio brucia con $courier, e nessuno saprà mai che cosa diceva.
      en: The dispatch burns with $courier, and nobody will ever know what it said.
  - winner: looter
    text:
      it: $looter vende il carico di $cache, e del dispaccio non sente nemmeno parlare.
      en: $looter sells the cargo of $cache, and never so much as hears of a dispatch.
  - winner: spy
    text:
      it: Il rapporto di $spy arriva prima del dispaccio, e vale il doppio.
      en: The report from $spy arrives before the dispatch, and fetches twice the price.
  - ending: unfinished
    text: { it: I porti chiudono. A $haven aspettano ancora., en: The ports close. At $haven they are still waiting. }
  - unless: unmasked
    text: { it: A $orsa il corriere non si è mai visto., en: At $orsa they never saw the courier. }
