# The story that is told round a game. Each wording is used once in an evening, and then the plain
# line is said. They are short, since the table waits through them, and fit for children. None may
# hint at who did a thing, or how.

village:
  opening:
    mafia:
      - Night comes to Millbrook, where the mafia want it all.
      - The bell rings ten, and the mafia slip out.
    werewolf:
      - The moon is full over Millbrook, and something howls.
      - There are paw prints by the well. Night falls.
    one-night:
      - One night in Millbrook, and the moon is full.
      - The sheep are nervous tonight, and so are you.
    murderer:
      - Fog fills the lanes, and one of you walks in it.
      - The inn is snowed in, with a murderer inside.
  # Dawn, when there is no news of a death to give.
  morning:
    - The baker lights the ovens.
    - A cock crows on the mill roof.
    - Mist lifts off the duck pond.
    - The cows want milking. It's morning.
    - The church bell rings seven.
  quiet:
    - Every chimney is smoking. Nobody died.
    - Nobody died, though a pie is missing.
    - Every door opens. Nobody died.
  death:
    - "{name}'s door stands open."
    - No smoke from {name}'s chimney.
    - "{name}'s hat floats on the pond."
    - Nobody has fed {name}'s hens.
    - "{name}'s porridge has gone cold."
    - One boot by the well. It's {name}'s.
    - The bell tolls for {name}.
    - "{name}'s cat waits in vain."
    - "{name} never came for the milk."
    - "{name}'s lantern lies in the lane."
  # {name} is one of the winners.
  good-end:
    - There's dancing on the green, and {name} leads it.
    - They'll name the new bridge after {name}.
    - Nobody bolts a door tonight, thanks to {name}.
  bad-end:
    - The village is very quiet now, and {name} likes it so.
    - "{name} strolls down the empty lane, whistling."
    - And {name} had always seemed such a good neighbour.

ship:
  opening:
    mafia:
      - Night at sea, with the mafia among the crew.
      - The Albatross sails at dusk, with the mafia aboard.
    werewolf:
      - Far out at sea, something howls below deck.
      - There is fur on the rigging, and the moon is up.
    one-night:
      - One night from port, something howls in the hold.
      - The ship's cat is hiding, and the moon is up.
    murderer:
      - Ten days from land, with a murderer aboard.
      - The lamps swing, and footsteps cross the deck.
  morning:
    - The sun climbs out of the sea.
    - Gulls scream. It's morning.
    - The cook bangs the breakfast pan.
    - Eight bells, and a pink sky.
    - The parrot shouts good morning.
  quiet:
    - All hands on deck. Nobody died.
    - A calm sea, and nobody died.
    - Nobody died, but the biscuits are gone.
  death:
    - "{name}'s hammock swings empty."
    - A splash in the night. It was {name}.
    - "{name}'s cap drifts astern."
    - "{name} misses the morning watch."
    - The parrot calls for {name} in vain.
    - The flag is lowered for {name}.
    - "{name}'s boots stand at the rail."
    - One bowl is left over. It's {name}'s.
    - No answer from {name}'s cabin.
    - "{name}'s mop lies on the deck."
  good-end:
    - Land ahoy! {name} is the first ashore.
    - The crew give three cheers for {name}.
    - The ship sails home, with {name} at the wheel.
  bad-end:
    - The ship has a new captain, and it's {name}.
    - "{name} turns the ship away from land, and smiles."
    - Only {name} knows where the ship went next.

city:
  opening:
    mafia:
      - Rain falls on the city, and the mafia come out.
      - The last tram goes, and the mafia own the night.
    werewolf:
      - The city sleeps, and something howls in the subway.
      - There are claw marks in the lift. Night falls.
    one-night:
      - One night in the city, and a howl on the rooftops.
      - The street lamps fail, and the moon comes out.
    murderer:
      - Night at the Grand Hotel, and one guest can't sleep.
      - The lights go out, and the lift starts to move.
  morning:
    - The first tram rattles by.
    - The shutters go up on Market Street.
    - The city smells of coffee.
    - The morning papers land on the step.
    - A thousand alarm clocks ring.
  quiet:
    - No headlines today. Nobody died.
    - The sirens were for a cat. Nobody died.
    - Everyone makes the tram. Nobody died.
  death:
    - "{name} is on every front page."
    - "{name}'s phone rings and rings."
    - "{name}'s umbrella lies in the road."
    - "{name}'s taxi waits in vain."
    - The lift opens on {name}'s hat.
    - Nobody collects {name}'s coffee.
    - There's police tape on {name}'s door.
    - "{name}'s alarm is still ringing."
    - "{name} never made the last tram."
    - "{name}'s bicycle is left by the river."
  good-end:
    - There's a parade, and {name} rides at the front.
    - The mayor has a medal for {name}.
    - The city sleeps at last, and {name} snores loudest.
  bad-end:
    - "{name} looks down from the tallest tower, and grins."
    - The city has a new mayor, and it's {name}.
    - "{name} orders a very large breakfast."

# Deaths in any setting that recall the last open vote.
after:
  # They had votes against them.
  accused:
    - "{name} escaped the vote, but not the night."
    - Some suspected {name}. Too late to ask now.
    - No need to argue about {name} any more.
  # They voted for {other}, who is still in the game.
  accuser:
    - "{name} voted for {other}, and is gone."
    - "{other} has one accuser less: {name}."
    - "{name} won't be accusing {other} again."
