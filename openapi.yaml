info:
  description: 'Travel rules for old-school D&D. The service keeps nothing between requests.


    A body is read as JSON whatever its Content-Type, and an empty one is `{}`. Names are also accepted as people type them,
    such as `Heavy Forest` or `north-east`. A bad outcome in the game is a 200; a bad request is `application/problem+json`.'
  license: {name: MIT, identifier: MIT}
  title: Hexfarer
  version: 3.0.0
servers:
- {url: .}
paths:
  /v1/movement/cost:
    post:
      operationId: movement_cost
      tags: [Overland]
      summary: Cost of travel
      description: What these hexes cost, and how long the party takes in fair weather, if it does not get lost.
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MovementRequest'}
            example:
              party:
              - {name: Wagon, speed_inches: 9, horses: true, wheeled: true}
              legs:
              - {terrain: hills, hexes: 2}
              - {terrain: forest, river_crossings: 1}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MovementCost'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/movement/speeds:
    post:
      operationId: movement_speeds
      tags: [Overland]
      summary: Miles a day
      description: Checks a rule set, and gives it whole, with this party's miles a day on each of its terrains.
      security:
      - {}
      - key: []
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SpeedsRequest'}
            example:
              rule_set:
                base: classic
                terrains:
                  fungal_forest: {like: forest}
              pace: forced
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Speeds'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/encounters:
    post:
      operationId: check_encounters
      tags: [Overland]
      summary: Encounter checks
      description: Rolls a day's encounter checks and what they bring, and gives the chance of at least one encounter.
      security:
      - {}
      - key: []
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EncountersRequest'}
            example:
              checks: 2
              in_10: 1
              dice:
                encounter: [1, 7]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Encounters'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/encounters/table:
    post:
      operationId: read_table
      tags: [Overland]
      summary: Read a table
      description: Shows how a table is read, or says what is wrong with it. Nothing is rolled.
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableRequest'}
            example: {table: 'd6 Encounter

                1-3 2d6 wolves

                4-5 1d4 pedlars

                6 A troll'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableRead'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/boats/load:
    post:
      operationId: load_boat
      tags: [Boats]
      summary: Boat load
      description: Is this load legal, how fast does it go, and how stable is it? If it is illegal or slow, what would mend
        that?
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LoadRequest'}
            example:
              boat:
                vessel: longboat
                rowers: 8
                cargo_cn: 12000
                animals: {riding_horse: 1}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Load'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/boats/speed:
    post:
      operationId: boat_speed
      tags: [Boats]
      summary: Boat speed
      description: How far does the boat go in a day on a river or lake?
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BoatSpeedRequest'}
            example:
              boat:
                vessel: longboat
                rowers: 8
                cargo_cn: 12000
                animals: {riding_horse: 1}
              water: downriver
              conditions: [heavy_rain]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BoatSpeed'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/boats/stability:
    post:
      operationId: check_stability
      tags: [Boats]
      summary: Stability
      description: Does the boat capsize today? Gives the odds, and rolls the d12 if the weather is inclement.
      security:
      - {}
      - key: []
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/StabilityRequest'}
            example:
              boat:
                vessel: longboat
                rowers: 8
                cargo_cn: 12000
                animals: {riding_horse: 1}
              conditions: [heavy_wind]
              seed: ford
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StabilityCheck'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/boats/portage:
    post:
      operationId: portage
      tags: [Boats]
      summary: Portage
      description: Can the boat be carried, and by how many?
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PortageRequest'}
            example:
              boat:
                vessel: longboat
                rowers: 8
                cargo_cn: 12000
                animals: {riding_horse: 1}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Portage'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/boats/fleet:
    post:
      operationId: find_fleets
      tags: [Boats]
      summary: Boats to buy
      description: Which boats should the party buy? Gives each fleet that no other beats on cost, hirelings and speed together.
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FleetRequest'}
            example:
              people: 7
              animals: {riding_horse: 3}
              cargo_cn: 20000
              max_hirelings: 5
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Fleets'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/weather:
    post:
      operationId: weather
      tags: [Weather]
      summary: Weather
      description: Wind in three watches, rain and temperature. A day asked for alone equals that day in any range.
      security:
      - {}
      - key: []
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WeatherRequest'}
            example: {seed: karameikos, day: 100, days: 3, region: known_world_coast, climate: maritime}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WeatherReport'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/calendars:
    post:
      operationId: import_calendar
      tags: [Weather]
      summary: Import a calendar
      description: 'Reads a calendar, sent as the body: Simple Calendar''s export, or the data.json of Obsidian''s Calendarium
        or

        Fantasy Calendar. Hexfarer''s own calendar JSON is checked, and comes back whole.'
      security:
      - {}
      - key: []
      parameters:
      - name: name
        in: query
        schema: {type: string, maxLength: 200, description: 'Which of the file''s calendars. The default is the one in use,
            or else the first.'}
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: '{"calendar": {"months": [{"name": "Thaw", "numberOfDays": 30}]}}'
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportedCalendar'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
    get:
      operationId: list_calendars
      tags: [Look-ups]
      summary: Calendars
      description: Plain calendars, for `calendar`.
      security:
      - {}
      - key: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CalendarsCatalogue'}
        '401': {$ref: '#/components/responses/Refused401'}
  /v1/dates:
    post:
      operationId: name_days
      tags: [Weather]
      summary: Dates
      description: The dates of some days, and the days of some dates.
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DatesRequest'}
            example:
              calendar: earth
              today: 1 May
              days: [364, full moon]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NamedDays'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/sailing/speed:
    post:
      operationId: sailing_speed
      tags: [Sailing]
      summary: Sailing
      description: How far does the vessel go in a day on this heading, in this wind?
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SailingRequest'}
            example:
              boat: {vessel: small_sailing_ship, sailors: 10}
              heading: N
              wind_from: W
              strength: 8
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SailingSpeed'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/sailing/storm:
    post:
      operationId: weather_storm
      tags: [Sailing]
      summary: Storm
      description: Plays out a storm, gale or hurricane hour by hour and turn by turn, and gives the odds beside what was
        rolled.
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/StormRequest'}
            example:
              boat: {vessel: small_sailing_ship, sailors: 10}
              strength: 12
              heading: NE
              exposed:
              - {name: Lookout, save: 15}
              seed: sind
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Storm'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/sailing/repair:
    post:
      operationId: repair
      tags: [Sailing]
      summary: Repairs
      description: How long does it take to mend the hull and get the water out?
      security:
      - {}
      - key: []
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RepairRequest'}
            example: {hull_damage: 14, repair_crew: 3}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Repair'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/sailing/dial.svg:
    get:
      operationId: wind_dial
      tags: [Sailing]
      summary: Wind dial
      description: Draws the vessel, the wind's arrow, and miles a day on each heading with a full crew.
      security:
      - {}
      - key: []
      parameters:
      - name: vessel
        in: query
        schema:
          type: string
          enum: [raft, canoe, longboat, small_barge, large_barge, small_galley, longship, small_sea_galley, large_galley,
            war_galley, small_sailing_ship, large_sailing_ship, small_warship, large_warship, small_troop_transport, large_troop_transport]
          description: The default is the small sailing ship.
        allowEmptyValue: true
        example: longship
      - name: heading
        in: query
        schema:
          anyOf:
          - type: string
            enum: [N, NE, E, SE, S, SW, W, NW]
          - {type: integer, minimum: 0, maximum: 360}
          description: A compass point, or degrees clockwise from north.
          default: 0
        allowEmptyValue: true
        example: N
      - name: wind_from
        in: query
        schema:
          type: string
          enum: [N, NE, E, SE, S, SW, W, NW]
          description: Where the wind blows from.
          default: W
        allowEmptyValue: true
        example: W
      - name: strength
        in: query
        schema: {type: integer, minimum: 0, maximum: 12, description: 'The wind''s strength, as `/v1/winds` lists them.',
          default: 4}
        allowEmptyValue: true
        example: 8
      - name: wind_modifiers
        in: query
        schema:
          type: string
          enum: [multiply, add]
          description: With `add`, the percentages for strength and heading are added.
          default: multiply
        allowEmptyValue: true
      - name: fast_rowers
        in: query
        schema:
          type: string
          enum: [half_slots, twice_minimum, full_benches]
          description: With `twice_minimum`, twice the rowers that the boat needs make it fast. With `full_benches`, full
            benches count as half the slots.
          default: half_slots
        allowEmptyValue: true
      responses:
        '200':
          description: The answer.
          content:
            image/svg+xml:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Refused401'}
        '422': {$ref: '#/components/responses/Refused422'}
  /v1/journeys:
    post:
      operationId: play_journey
      tags: [Journeys]
      summary: Journey
      description: 'Plays a trip day by day, under the weather that `/v1/weather` gives for the same seed and sky.


        Send `days: 1` and each reply''s `resume` to play a day at a time: the log is the same as playing it whole.'
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JourneyRequest'}
            example:
              seed: specularum
              boat: {vessel: longboat, rowers: 10, cargo_cn: 8000}
              legs:
              - {terrain: hills, hexes: 2}
              - {water: downriver, hexes: 8}
              - {water: sea, heading: E, hexes: 6, label: Specularum}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Journey'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/forecasts:
    post:
      operationId: forecast_journey
      tags: [Journeys]
      summary: Forecast
      description: 'Plays a journey many times, each with its own weather, for the odds of each outcome and of each arrival
        day.


        Without `days`, each trial runs for as long as the limits allow.'
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ForecastRequest'}
            example:
              seed: specularum
              boat: {vessel: longboat, rowers: 10, cargo_cn: 8000}
              legs:
              - {terrain: hills, hexes: 2}
              - {water: downriver, hexes: 8}
              - {water: sea, heading: E, hexes: 6, label: Specularum}
              trials: 2000
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Forecast'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/expeditions:
    post:
      operationId: give_order
      tags: [Expeditions]
      summary: Expedition
      description: 'Carries out one order, and says where things stand. With none, no time passes.


        Keep the reply''s `state` and the `seed`, and send both with the next order. To undo, send an earlier state.'
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ExpeditionRequest'}
            example:
              map:
                rows: [oofhm, ooffh, aoowo]
                legend: {o: open, a: fields, f: forest, h: hills, m: mountains, w: water}
                roads:
                - - [1, 1]
                  - [2, 1]
                  - [3, 2]
                  - [4, 2]
                rivers:
                - - [3, 1]
                  - [3, 2]
                  - [3, 3]
                  - [4, 3]
                bridges:
                - [3, 2]
                labels:
                  Threshold: [1, 1]
                  Highforge: [5, 2]
              seed: specularum
              state: {hex: Threshold, rations: 12}
              order: {go: Highforge}
              days: 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Expedition'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/expeditions/reach:
    post:
      operationId: find_reach
      tags: [Expeditions]
      summary: Reach
      description: Every hex within so many days of fair weather, by foot and boat, and the named places among them.
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReachRequest'}
            example:
              map:
                rows: [oofhm, ooffh, aoowo]
                legend: {o: open, a: fields, f: forest, h: hills, m: mountains, w: water}
                roads:
                - - [1, 1]
                  - [2, 1]
                  - [3, 2]
                  - [4, 2]
                rivers:
                - - [3, 1]
                  - [3, 2]
                  - [3, 3]
                  - [4, 3]
                bridges:
                - [3, 2]
                labels:
                  Threshold: [1, 1]
                  Highforge: [5, 2]
              seed: specularum
              state: {hex: Threshold, rations: 12}
              days: 2
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reach'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/expeditions/outlook:
    post:
      operationId: find_outlook
      tags: [Expeditions]
      summary: Outlook
      description: The odds of the order, or else of the state's plan, from where the party stands and with today's weather.
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OutlookRequest'}
            example:
              map:
                rows: [oofhm, ooffh, aoowo]
                legend: {o: open, a: fields, f: forest, h: hills, m: mountains, w: water}
                roads:
                - - [1, 1]
                  - [2, 1]
                  - [3, 2]
                  - [4, 2]
                rivers:
                - - [3, 1]
                  - [3, 2]
                  - [3, 3]
                  - [4, 3]
                bridges:
                - [3, 2]
                labels:
                  Threshold: [1, 1]
                  Highforge: [5, 2]
              seed: specularum
              state: {hex: Threshold, rations: 12}
              order: {go: Highforge}
              deadline: 3
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Outlook'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/maps:
    post:
      operationId: import_map
      tags: [Maps]
      summary: Import or check a map
      description: 'Reads a map, sent as the body: a picture, a hex key or grid in CSV or Markdown, Text Mapper or Worldographer.


        It says how each terrain word was read and what was assumed. A map JSON is checked, and comes back whole.'
      security:
      - {}
      - key: []
      parameters:
      - name: rule_set
        in: query
        schema: {type: string, description: 'An id from `/v1/rule-sets`, or a rule set as JSON, whose own terrains may then
            be read.'}
        allowEmptyValue: true
      - name: format
        in: query
        schema:
          type: string
          enum: [text-mapper, worldographer, csv, picture, json]
          description: Worked out from the file if it is left out. `csv` takes Markdown tables too.
        allowEmptyValue: true
        example: text-mapper
      - name: hex_miles
        in: query
        schema: {type: number, minimum: 0.25, maximum: 240, description: 'From one hex''s centre to the next. The default
            is the file''s, or else 12.'}
        allowEmptyValue: true
      - name: layout
        in: query
        schema:
          type: string
          enum: [even-q, odd-q, even-r, odd-r]
          description: For `csv`, where the default is `even-q`; or for a picture, with `centre` and `pitch`.
        allowEmptyValue: true
      - name: terrain_words
        in: query
        schema: {type: string, description: 'How to read some words. `off_map` keeps routes out. For example, `fin:sea,coast:open`.'}
        allowEmptyValue: true
      - name: columns
        in: query
        schema: {type: string, description: 'For a hex key: what its columns hold, of hex, column, row, terrain, name, secret,
            known, notes, players, road, river, bridge, moves, ignore. A pair may be in either order. For example, `hex:4,terrain:5,7:notes`.'}
        allowEmptyValue: true
      - name: numbering
        in: query
        schema:
          type: string
          enum: [column-first, row-first, axial, doubled]
          description: 'For a hex key: what a hex''s two numbers are. The default is `column-first`, or `doubled` if that
            is plain.'
        allowEmptyValue: true
      - name: block
        in: query
        schema: {type: integer, minimum: 1, maximum: 1000, description: Which of the Text Mapper maps in a note. The default
            is the first.}
        allowEmptyValue: true
      - name: centre
        in: query
        schema: {type: string, description: 'For a picture: the centre of its top left hex in pixels, as `across,down`.'}
        allowEmptyValue: true
      - name: pitch
        in: query
        schema: {type: string, description: 'For a picture: the pixels from column to column and from row to row, as `across,down`.'}
        allowEmptyValue: true
      - name: tilt_degrees
        in: query
        schema: {type: number, minimum: -45, maximum: 45, description: 'For a picture: how far the given grid is turned clockwise.'}
        allowEmptyValue: true
      - name: grid
        in: query
        schema:
          type: string
          enum: [small, large]
          description: 'For a picture with large hexes over small: which are the map''s. By default, `small`.'
        allowEmptyValue: true
      - name: groups
        in: query
        schema: {type: integer, minimum: 1, maximum: 60, description: 'For a picture: the most groups of hexes that look alike.
            The default is 20.'}
        allowEmptyValue: true
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: '0101 fields village "Threshold"

              0201 forest

              0301 hills keep "Highforge"

              0101-0301 road

              '
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportedMap'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/maps/names:
    post:
      operationId: read_typed_names
      tags: [Maps]
      summary: Read names
      description: 'Reads names as a hex key''s cell is read: semicolons part them, and `Orc Den (secret)` is a secret.'
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NamesRequest'}
            example: {text: Elm Cross; Orc Den (secret)}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NamesCell'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/routes:
    post:
      operationId: find_route
      tags: [Maps]
      summary: Route
      description: The quickest way for this party over roads, fords, rivers, lakes and sea; or what is in the way.
      security:
      - {}
      - key: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RouteRequest'}
            example:
              map:
                rows: [oofhm, ooffh, aoowo]
                legend: {o: open, a: fields, f: forest, h: hills, m: mountains, w: water}
                roads:
                - - [1, 1]
                  - [2, 1]
                  - [3, 2]
                  - [4, 2]
                rivers:
                - - [3, 1]
                  - [3, 2]
                  - [3, 3]
                  - [4, 3]
                bridges:
                - [3, 2]
                labels:
                  Threshold: [1, 1]
                  Highforge: [5, 2]
              from: Threshold
              to: Highforge
              party:
              - {speed_inches: 9}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Route'}
        '400': {$ref: '#/components/responses/Refused400'}
        '401': {$ref: '#/components/responses/Refused401'}
        '408': {$ref: '#/components/responses/Refused408'}
        '413': {$ref: '#/components/responses/Refused413'}
        '422': {$ref: '#/components/responses/Refused422'}
        '503': {$ref: '#/components/responses/Refused503'}
  /v1/terrains:
    get:
      operationId: list_terrains
      tags: [Look-ups]
      summary: Terrains
      description: What each terrain costs to enter, under the articles.
      security:
      - {}
      - key: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TerrainsCatalogue'}
        '401': {$ref: '#/components/responses/Refused401'}
  /v1/rule-sets:
    get:
      operationId: list_rule_sets
      tags: [Look-ups]
      summary: Rule sets
      description: Each rule set whole, in the form that a request's `rule_set` takes.
      security:
      - {}
      - key: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RuleSetsCatalogue'}
        '401': {$ref: '#/components/responses/Refused401'}
  /v1/vessels:
    get:
      operationId: list_vessels
      tags: [Look-ups]
      summary: Vessels
      description: The riverboats and the ships.
      security:
      - {}
      - key: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VesselsCatalogue'}
        '401': {$ref: '#/components/responses/Refused401'}
  /v1/vessels/{id}:
    get:
      operationId: get_vessel
      tags: [Look-ups]
      summary: A vessel
      description: One boat or ship.
      security:
      - {}
      - key: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
          enum: [raft, canoe, longboat, small_barge, large_barge, small_galley, longship, small_sea_galley, large_galley,
            war_galley, small_sailing_ship, large_sailing_ship, small_warship, large_warship, small_troop_transport, large_troop_transport]
        example: longboat
        required: true
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Vessel'}
        '401': {$ref: '#/components/responses/Refused401'}
        '404': {$ref: '#/components/responses/Refused404'}
  /v1/animals:
    get:
      operationId: list_animals
      tags: [Look-ups]
      summary: Animals
      description: What animals weigh.
      security:
      - {}
      - key: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AnimalsCatalogue'}
        '401': {$ref: '#/components/responses/Refused401'}
  /v1/winds:
    get:
      operationId: list_winds
      tags: [Look-ups]
      summary: Winds
      description: The 13 strengths of wind and what each does, the compass points, and a day's watches.
      security:
      - {}
      - key: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WindsCatalogue'}
        '401': {$ref: '#/components/responses/Refused401'}
  /v1/regions:
    get:
      operationId: list_regions
      tags: [Look-ups]
      summary: Regions
      description: The regions' prevailing winds, currents and hurricanes.
      security:
      - {}
      - key: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RegionsCatalogue'}
        '401': {$ref: '#/components/responses/Refused401'}
  /v1/climates:
    get:
      operationId: list_climates
      tags: [Look-ups]
      summary: Climates
      description: The climates, each fitted to a real station.
      security:
      - {}
      - key: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClimatesCatalogue'}
        '401': {$ref: '#/components/responses/Refused401'}
  /v1/rules:
    get:
      operationId: list_rules
      tags: [Look-ups]
      summary: Rules
      description: The rules, the rulings that fill their gaps, and the house rules that a request may choose.
      security:
      - {}
      - key: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesCatalogue'}
        '401': {$ref: '#/components/responses/Refused401'}
  /v1/limits:
    get:
      operationId: get_limits
      tags: [Look-ups]
      summary: Limits
      description: The most that one request may ask for. A refusal names the limit that it met.
      security:
      - {}
      - key: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Limits'}
        '401': {$ref: '#/components/responses/Refused401'}
  /health:
    get:
      operationId: health
      tags: [Look-ups]
      summary: Health
      description: Answers when the service can take requests. It needs no key.
      security: []
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
tags:
- {name: Overland}
- {name: Boats}
- {name: Weather}
- {name: Sailing}
- {name: Journeys}
- {name: Expeditions}
- {name: Maps}
- {name: Look-ups}
openapi: 3.1.0
components:
  schemas:
    Fault:
      type: object
      description: One thing wrong with a request.
      properties:
        pointer: {type: string, description: A JSON pointer into the body or the query; empty for the request as a whole.}
        message: {type: string}
        plain: {type: string, description: 'The same for someone at the table, without what only a program needs.'}
      required: [pointer, message, plain]
    Option:
      type: object
      description: One answer to a choice.
      properties:
        value: {type: string}
        label: {type: string}
      required: [value, label]
    Choice:
      type: object
      description: A question about a file. Send the file again, with the answer in the query.
      properties:
        parameter: {type: string}
        key:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: With a key, the answer is one of the parameter's `key:value` pairs.
        question: {type: string}
        options:
          type: array
          items: {$ref: '#/components/schemas/Option'}
        suggested:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: The likeliest value. Where the file was read, it is the one that was used.
      required: [parameter, key, question, options, suggested]
    Refusal:
      type: object
      description: Why a request was refused (RFC 9457).
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: 'The first few faults, ready to show to a person.'}
        errors:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: Every fault found, up to 100.
        choices:
          type: array
          items: {$ref: '#/components/schemas/Choice'}
          description: The questions whose answers would let a file be read; often none.
      required: [type, title, status, detail, errors, choices]
    Step:
      type: object
      description: One line of arithmetic.
      properties:
        rule: {type: string, description: 'The id of the rule or ruling applied, as `/v1/rules` lists it.'}
        text: {type: string}
      required: [rule, text]
    LegCost:
      type: object
      description: One leg, at the pace of the member who is slowest in it.
      properties:
        label:
          anyOf:
          - {type: string}
          - {type: 'null'}
        terrain: {type: string}
        hexes: {type: integer}
        moves_per_hex: {type: number}
        days_per_hex:
          anyOf:
          - {type: number}
          - {type: 'null'}
        needs_boat: {type: boolean}
      required: [label, terrain, hexes, moves_per_hex, days_per_hex, needs_boat]
    MemberPace:
      type: object
      description: One member's allowance.
      properties:
        name: {type: string}
        moves_per_day: {type: number}
        miles_per_day: {type: number, description: 'On open ground, at the normal pace.'}
      required: [name, moves_per_day, miles_per_day]
    MovementCost:
      type: object
      description: The cost of some legs over land.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        can_travel: {type: boolean}
        total_moves: {type: number, description: Each hex counts the moves of the member who is slowest in it.}
        days:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: With any days of rest on the way. Null when the party cannot travel.
        whole_days:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        rest_days: {type: integer, description: Those among `days` that the pace forces. None is counted after the last day.}
        miles: {type: number}
        legs:
          type: array
          items: {$ref: '#/components/schemas/LegCost'}
        members:
          type: array
          items: {$ref: '#/components/schemas/MemberPace'}
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, can_travel, total_moves, days, whole_days, rest_days, miles, legs, members, rulings]
    LandLegInput:
      type: object
      description: Some hexes of land, all alike.
      properties:
        terrain:
          anyOf:
          - type: string
            enum: [open, fields, water, hills, scrub, barren, tundra, desert, forest, heavy_forest, jungle, swamp, mountains]
          - {type: string, description: A terrain of the request's own `rule_set`.}
          description: Required unless `road` or `moves` sets the price.
        road: {type: boolean, default: false}
        along_river: {type: boolean, description: Following a river on land., default: false}
        river_crossings: {type: integer, minimum: 0, maximum: 10, description: In each hex., default: 0}
        bridge: {type: boolean, description: The crossings are bridged., default: false}
        hexes: {type: integer, minimum: 1, maximum: 250000, default: 1}
        moves:
          anyOf:
          - {type: integer, minimum: 1, maximum: 100}
          - {type: 'null'}
          description: A price for each hex, set by hand.
        label:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
        hex_miles:
          anyOf:
          - {type: number, minimum: 0.25, maximum: 240}
          - {type: 'null'}
          description: From one hex's centre to the next. A hex's moves scale with it; a crossing does not.
        without_boat: {type: boolean, description: 'The boat stays where it is, and any later water leg starts from there.',
          default: false}
        carrying: {type: boolean, description: 'The party bears its boats, at half speed.', default: false}
      required: []
      additionalProperties: false
    UnitsInput:
      type: object
      description: How members' speeds are shown. Requests still give `speed_inches`.
      properties:
        name: {type: string, maxLength: 200}
        per_inch: {type: number, minimum: 0.01, maximum: 1000}
      required: []
      additionalProperties: false
    TravelDayInput:
      type: object
      description: A day's travel on open ground at the normal pace.
      properties:
        miles_per_inch:
          anyOf:
          - {type: number, exclusiveMinimum: 0, maximum: 10}
          - type: string
            examples: [2/3]
          description: For each inch of a member's speed.
        miles:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000}
          - {type: 'null'}
          description: For everyone, whatever their speeds.
        whole_moves: {type: boolean, description: 'The miles are rounded down to whole moves, and the arithmetic is in moves.'}
        hours: {type: integer, minimum: 1, maximum: 24}
        rest_after_days:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000}
          - {type: 'null'}
          description: After so many days of travel a day's rest is due.
      required: []
      additionalProperties: false
    PaceInput:
      type: object
      description: One pace.
      properties:
        speed:
          anyOf:
          - {type: number, exclusiveMinimum: 0, maximum: 10}
          - type: string
            examples: [2/3]
        rest_days: {type: integer, minimum: 0, maximum: 10, description: Spent resting after each day at this pace.}
      required: []
      additionalProperties: false
    RoadInput:
      type: object
      description: A step along a road.
      properties:
        speed:
          anyOf:
          - {type: number, minimum: 0, maximum: 10}
          - type: string
            examples: [2/3]
          description: In place of the terrain's.
        pace_steps: {type: integer, minimum: 0, maximum: 10, description: By how many steps it raises the terrain's fastest.}
        encounter:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: In place of the terrain's, as "2-in-6" or "DC 15".
      required: []
      additionalProperties: false
    RiverInput:
      type: object
      description: A step along a river.
      properties:
        speed:
          anyOf:
          - {type: number, minimum: 0, maximum: 10}
          - type: string
            examples: [2/3]
          - {type: 'null'}
          description: On its bank, in place of the terrain's. With null the bank changes nothing.
        encounter:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: On it or its bank, in place of the terrain's, as "2-in-6" or "DC 15".
      required: []
      additionalProperties: false
    FordInput:
      type: object
      description: What crossing a river adds.
      properties:
        moves: {type: integer, minimum: 0, maximum: 100}
        moves_with_horses: {type: integer, minimum: 0, maximum: 100}
      required: []
      additionalProperties: false
    SetEncountersInput:
      type: object
      description: A day's checks. A request's `encounters` beats these.
      properties:
        checks: {type: integer, minimum: 0, maximum: 24}
        night_checks: {type: integer, minimum: 0, maximum: 24}
        chance: {type: string, maxLength: 200, description: On ground that has no `encounter` of its own.}
        distance_yards:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: Dice, such as "4d6 x 10".
      required: []
      additionalProperties: false
    ForagingInput:
      type: object
      description: What foraging finds, when it finds anything.
      properties:
        rations: {type: string, maxLength: 200, description: 'Dice, such as "1d6".'}
        plus_survival: {type: boolean}
      required: []
      additionalProperties: false
    TerrainInput:
      type: object
      description: What differs in one terrain.
      properties:
        like:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: The terrain that it starts from. One of your own needs this.
        speed:
          anyOf:
          - {type: number, minimum: 0, maximum: 10}
          - type: string
            examples: [2/3]
          description: A share of the speed on open ground. 0 is impassable.
        extra_for_horses: {type: integer, minimum: 0, maximum: 100, description: Moves added to 12 miles of it.}
        extra_for_wheels: {type: integer, minimum: 0, maximum: 100, description: 'Moves added to 12 miles of it, off the road.'}
        wheels_need_road: {type: boolean}
        fastest_pace:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
        lost:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: Of getting lost, as "2-in-6" or "DC 15".
        forage:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: Of finding food, as "2-in-6" or "DC 15".
        encounter:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: Of an encounter, as "2-in-6" or "DC 15".
        letter: {type: string, maxLength: 200, pattern: '^(?:[!-~])$', description: In an imported map's rows.}
        words:
          type: array
          items: {type: string, maxLength: 200}
          minItems: 0
          maxItems: 100
          description: What a map file may call it, beside its name.
        colour: {type: string, maxLength: 200, pattern: '^(?:#[0-9a-fA-F]{6})$'}
        ink: {type: string, maxLength: 200, pattern: '^(?:#[0-9a-fA-F]{6})$', description: 'Of its art. The default is its
            colour, darkened.'}
        art: {type: string, maxLength: 200, pattern: '^(?:[-+.,0-9 AaCcHhLlMmQqSsTtVvZz]*)$', description: 'An SVG path, around
            the centre of a hex 48 units across.'}
      required: []
      additionalProperties: false
    RuleSetInput:
      type: object
      description: 'A rule set: a `base`, and what differs from it. `/v1/rule-sets` shows every field.'
      properties:
        base:
          type: string
          enum: [articles, classic, fifth]
          description: The default is `articles`.
        id: {type: string, maxLength: 200, description: Only a label.}
        name: {type: string, maxLength: 200}
        credit: {type: string, maxLength: 2000}
        units: {$ref: '#/components/schemas/UnitsInput'}
        day: {$ref: '#/components/schemas/TravelDayInput'}
        paces:
          type: object
          propertyNames: {type: string, maxLength: 200, pattern: '^(?:[^\W_][\w ''’-]{0,39})$'}
          additionalProperties:
            anyOf:
            - {$ref: '#/components/schemas/PaceInput'}
            - {type: 'null'}
          maxProperties: 12
          description: Null takes one away.
        road: {$ref: '#/components/schemas/RoadInput'}
        river: {$ref: '#/components/schemas/RiverInput'}
        ford: {$ref: '#/components/schemas/FordInput'}
        weather:
          type: object
          propertyNames:
            type: string
            enum: [wind, heavy_wind, heavy_rain, heavy_snow]
          additionalProperties:
            anyOf:
            - {type: number, minimum: 0, maximum: 10}
            - type: string
              examples: [2/3]
          maxProperties: 8
          description: What each condition leaves of the speed on land.
        encounters: {$ref: '#/components/schemas/SetEncountersInput'}
        foraging: {$ref: '#/components/schemas/ForagingInput'}
        terrains:
          type: object
          propertyNames: {type: string, maxLength: 200, pattern: '^(?:[^\W_][\w ''’-]{0,39})$'}
          additionalProperties: {$ref: '#/components/schemas/TerrainInput'}
          maxProperties: 64
      required: []
      additionalProperties: false
    HouseRulesInput:
      type: object
      description: Other readings of the rules. `/v1/rules` explains them.
      properties:
        unfinished_hex:
          type: string
          enum: [bank, lose]
          description: With `lose`, a land, river or lake hex is begun only if it can be finished that day.
          default: bank
        riverbank:
          type: string
          enum: [fast, terrain]
          description: With `terrain`, following a river on land costs the terrain's price.
          default: fast
        fast_rowers:
          type: string
          enum: [half_slots, twice_minimum, full_benches]
          description: With `twice_minimum`, twice the rowers that the boat needs make it fast. With `full_benches`, full
            benches count as half the slots.
          default: half_slots
        animal_slots:
          type: string
          enum: [pooled, berths]
          description: With `berths`, a large animal takes whole slots and small ones of a kind share; cargo fills what is
            left.
          default: pooled
        ox_weight:
          type: string
          enum: [corrected, as_printed]
          description: With `as_printed`, an ox or cow weighs 100,000 cn.
          default: corrected
        overload_steps:
          type: string
          enum: [complete, started]
          description: With `started`, part of a step of overload costs a point of Stability too.
          default: complete
        stability_tie:
          type: string
          enum: [capsizes, holds]
          description: With `holds`, rolling the score itself is safe.
          default: capsizes
        wind_change_die:
          type: string
          enum: [d6, d8]
          description: With `d8`, a 7 or 8 means no change.
          default: d6
        wind_at: {type: integer, minimum: 0, maximum: 13, description: The strength from which a day has Wind., default: 7}
        heavy_wind_at: {type: integer, minimum: 0, maximum: 13, description: The strength from which a day has Heavy Wind;
            above `wind_at`., default: 9}
        wind_modifiers:
          type: string
          enum: [multiply, add]
          description: With `add`, the percentages for strength and heading are added.
          default: multiply
        repairs:
          type: string
          enum: [at_sea, in_port]
          description: With `in_port`, hands at sea only heave the water out, and mend no hull.
          default: at_sea
      required: []
      additionalProperties: false
    MemberInput:
      type: object
      description: A traveller, mount or vehicle.
      properties:
        name:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
        speed_inches: {type: number, minimum: 0, maximum: 300, description: Combat movement. 120 feet is 12"., default: 12}
        horses: {type: boolean, description: 'Rides, leads or is drawn by horses.', default: false}
        wheeled: {type: boolean, description: Is a cart or a wagon., default: false}
        people: {type: integer, minimum: 0, maximum: 10000, description: 'How many people this is: 0 for a wagon or a mule.',
          default: 1}
      required: []
      additionalProperties: false
    MovementRequest:
      type: object
      description: Legs over land, and who travels them.
      properties:
        legs:
          type: array
          items: {$ref: '#/components/schemas/LandLegInput'}
          minItems: 1
          maxItems: 1000
        rule_set:
          anyOf:
          - {$ref: '#/components/schemas/RuleSetInput'}
          - type: string
            enum: [articles, classic, fifth]
          description: An id from `/v1/rule-sets`, or a `base` with what differs. The default is `articles`.
        pace: {type: string, maxLength: 200, description: One of the rule set's paces. It holds on land., default: normal}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        party:
          type: array
          items: {$ref: '#/components/schemas/MemberInput'}
          minItems: 1
          maxItems: 100
          description: Who travels on land. The default is one walker at 12".
        hex_miles: {type: number, minimum: 0.25, maximum: 240, description: From one hex's centre to the next. A hex's moves
            scale with it; a crossing does not., default: 12}
      required: [legs]
      additionalProperties: false
    TerrainSpeed:
      type: object
      description: One terrain, in fair weather. Its other figures, and its looks, are in the reply's `rule_set`.
      properties:
        id: {type: string}
        name: {type: string}
        is_water: {type: boolean}
        is_own: {type: boolean}
        miles_per_day:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: On a day of travel. Null on water, and where the party cannot go.
        miles_per_day_by_road:
          anyOf:
          - {type: number}
          - {type: 'null'}
        obstacle:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Why the party cannot go there, off the road.
        encounter: {type: string, description: 'Its own chance, or else the rule set''s.'}
      required: [id, name, is_water, is_own, miles_per_day, miles_per_day_by_road, obstacle, encounter]
    Speeds:
      type: object
      description: How far a party goes in a day on each terrain.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        rule_set: {type: object, additionalProperties: true, description: 'The whole rule set, with its changes and each `like`
            worked out.'}
        paces:
          type: array
          items: {type: string}
          description: The slowest first.
        uses:
          type: array
          items:
            type: string
            enum: [speeds, horses, wheels, paces, lost, forage, survival, weather, rest]
          description: What makes any difference under this rule set. `speeds` are the members'.
        terrains:
          type: array
          items: {$ref: '#/components/schemas/TerrainSpeed'}
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, rule_set, paces, uses, terrains, rulings]
    SpeedsRequest:
      type: object
      description: A rule set, and who travels under it.
      properties:
        rule_set:
          anyOf:
          - {$ref: '#/components/schemas/RuleSetInput'}
          - type: string
            enum: [articles, classic, fifth]
          description: An id from `/v1/rule-sets`, or a `base` with what differs. The default is `articles`.
        pace: {type: string, maxLength: 200, description: One of the rule set's paces. It holds on land., default: normal}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        party:
          type: array
          items: {$ref: '#/components/schemas/MemberInput'}
          minItems: 1
          maxItems: 100
          description: Who travels on land. The default is one walker at 12".
        hex_miles: {type: number, minimum: 0.25, maximum: 240, description: From one hex's centre to the next. A hex's moves
            scale with it; a crossing does not., default: 12}
      required: []
      additionalProperties: false
    Met:
      type: object
      description: One encounter.
      properties:
        text:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: From the ground's table, with its dice rolled. Null if there is no table.
        distance_yards:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null unless the rule set gives a distance.
      required: [text, distance_yards]
    Roll:
      type: object
      description: One die and the face that it showed.
      properties:
        name: {type: string}
        sides: {type: integer}
        face: {type: integer}
      required: [name, sides, face]
    Encounters:
      type: object
      description: A day's encounter checks.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        encounters: {type: integer, description: How many checks brought an encounter.}
        chance: {type: number, description: The chance of at least one.}
        met:
          type: array
          items: {$ref: '#/components/schemas/Met'}
          description: Those by day, then those by night.
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        seed: {type: string}
        rolls:
          type: array
          items: {$ref: '#/components/schemas/Roll'}
          description: Every die rolled, in order; none in a forecast.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, encounters, chance, met, rulings, seed, rolls]
    NumberedTableInput:
      type: object
      description: A table with its dice.
      properties:
        rows:
          type: object
          propertyNames: {type: string, maxLength: 200}
          additionalProperties: {type: string, maxLength: 2000}
          maxProperties: 1000
          description: 'By their throws: "7", "2-4".'
        dice: {type: string, maxLength: 200, description: Such as "2d6". The default is those that fit the rows.}
      required: [rows]
      additionalProperties: false
    EncountersRequest:
      type: object
      description: A day's encounter checks.
      properties:
        rule_set:
          anyOf:
          - {$ref: '#/components/schemas/RuleSetInput'}
          - type: string
            enum: [articles, classic, fifth]
          description: An id from `/v1/rule-sets`, or a `base` with what differs. The default is `articles`.
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        seed:
          anyOf:
          - {type: integer, minimum: -9223372036854775808, maximum: 9223372036854775807}
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: The same seed gives the same dice and weather. An integer means its digits. Without one, one is made.
        dice:
          type: object
          propertyNames:
            type: string
            enum: [stability, encounter, wind_direction, wind_strength, direction_change, strength_change, hull_damage, ship_water,
              sink, wreck, hurricane_turns, drift, exposure, save, blown_height, night_encounter, encounter_table, encounter_number,
              encounter_distance, lost, veer, forage, forage_found]
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 1000}
            minItems: 0
            maxItems: 10000
          maxProperties: 46
          description: Faces rolled at the table, by the roll's name. They are used in order, and the rest are rolled.
        checks: {type: integer, minimum: 0, maximum: 24, description: By day. The default is the rule set's.}
        night_checks: {type: integer, minimum: 0, maximum: 24, description: 'At the camp, after the day''s travel. The default
            is the rule set''s.'}
        chance: {type: string, maxLength: 200, description: 'Of an encounter at each check, as "2-in-6" or "DC 15". It replaces
            all of the rule set''s.'}
        in_10: {type: integer, minimum: 0, maximum: 10, description: 'In place of `chance`: the highest face of a d10 that
            means an encounter.'}
        by_terrain:
          type: object
          propertyNames:
            anyOf:
            - type: string
              enum: [open, fields, water, hills, scrub, barren, tundra, desert, forest, heavy_forest, jungle, swamp, mountains,
                sea, river, road]
            - {type: string, description: A terrain of the request's own `rule_set`.}
          additionalProperties:
            anyOf:
            - {type: string, maxLength: 200}
            - {type: integer, minimum: 0, maximum: 10}
          maxProperties: 67
          description: Another chance for some ground; a number is in 10. A road's or a river's comes before its terrain's.
        tables:
          type: object
          propertyNames:
            anyOf:
            - type: string
              enum: [open, fields, water, hills, scrub, barren, tundra, desert, forest, heavy_forest, jungle, swamp, mountains,
                sea, river, road, any]
            - {type: string, description: A terrain of the request's own `rule_set`.}
          additionalProperties:
            anyOf:
            - type: array
              items: {type: string, maxLength: 2000}
              minItems: 1
              maxItems: 1000
            - anyOf:
              - {$ref: '#/components/schemas/NumberedTableInput'}
              - {type: string, maxLength: 100000}
            description: Equally likely results; or `dice` and `rows`; or text from a book, a spreadsheet or a note.
          maxProperties: 67
          description: What is met, by ground, and in `any` for the rest.
        terrain:
          anyOf:
          - type: string
            enum: [open, fields, water, hills, scrub, barren, tundra, desert, forest, heavy_forest, jungle, swamp, mountains,
              sea, river, road]
          - {type: string, description: A terrain of the request's own `rule_set`.}
          - {type: 'null'}
          description: The ground on which they are made.
        survival: {type: integer, minimum: -20, maximum: 50, description: Added to the d20 where the chance is a DC., default: 0}
      required: []
      additionalProperties: false
    RowRead:
      type: object
      description: The result for the throws from `first` to `last`.
      properties:
        first: {type: integer}
        last: {type: integer}
        text: {type: string}
        chance: {type: number}
      required: [first, last, text, chance]
    TableRead:
      type: object
      description: An encounter table, as it was read.
      properties:
        summary: {type: string}
        dice: {type: string, description: '`d66` is two d6, for tens and units.'}
        rows:
          type: array
          items: {$ref: '#/components/schemas/RowRead'}
      required: [summary, dice, rows]
    TableRequest:
      type: object
      description: One encounter table.
      properties:
        table:
          anyOf:
          - type: array
            items: {type: string, maxLength: 2000}
            minItems: 1
            maxItems: 1000
          - anyOf:
            - {$ref: '#/components/schemas/NumberedTableInput'}
            - {type: string, maxLength: 100000}
          description: Equally likely results; or `dice` and `rows`; or text from a book, a spreadsheet or a note.
      required: [table]
      additionalProperties: false
    Problem:
      type: object
      description: One reason why a load is illegal.
      properties:
        code:
          type: string
          enum: [overloaded, too_few_rowers, too_much_burden, too_few_sailors, no_oars, no_sail]
        message: {type: string}
      required: [code, message]
    LoadPlan:
      type: object
      description: Changes that make a load legal, or a slow boat faster, with no others needed.
      properties:
        text: {type: string}
        boat: {type: object, additionalProperties: true, description: The fields of `boat` to replace.}
        speed_inches: {type: integer}
        propulsion:
          type: string
          enum: [oars, sail]
        stability:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        seated: {type: integer, description: People aboard who are put to the oars or the sail.}
        hired: {type: integer}
        left_cn: {type: integer, description: Cargo and effects left behind.}
        left_animals: {type: integer}
        left_people: {type: integer}
        left_casualties: {type: integer, description: Those of `left_people` who cannot work.}
      required: [text, boat, speed_inches, propulsion, stability, seated, hired, left_cn, left_animals, left_people, left_casualties]
    Load:
      type: object
      description: The verdict on a load.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        legal: {type: boolean}
        propulsion:
          anyOf:
          - type: string
            enum: [oars, sail]
          - {type: 'null'}
          description: Null when the load is illegal.
        speed_inches: {type: integer}
        speeds:
          type: object
          additionalProperties: {type: integer}
          description: The speed in inches under each propulsion that is allowed and legal.
        slots: {type: integer, description: The vessel's slots before overload.}
        slots_used: {type: integer}
        working_rowers: {type: integer}
        working_sailors: {type: integer}
        passenger_slots: {type: integer, description: 'Passengers, casualties and surplus crew.'}
        cargo_slots: {type: integer}
        overload_slots: {type: integer}
        stability:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null for a ship.
        problems:
          type: array
          items: {$ref: '#/components/schemas/Problem'}
        plans:
          type: array
          items: {$ref: '#/components/schemas/LoadPlan'}
          description: For an illegal load or a slow boat, the least costly first.
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, legal, propulsion, speed_inches, speeds, slots, slots_used, working_rowers, working_sailors,
        passenger_slots, cargo_slots, overload_slots, stability, problems, plans, rulings]
    VesselInput:
      type: object
      description: A vessel of your own, in the form that `/v1/vessels` shows.
      properties:
        slots: {type: integer, minimum: 1, maximum: 10000, description: 'A slot holds a person or 4,000 cn.'}
        id: {type: string, maxLength: 200, description: Its name., default: boat}
        slow_inches:
          anyOf:
          - {type: integer, minimum: 1, maximum: 300}
          - {type: 'null'}
          description: Speed under oars; null without oars.
        fast_inches:
          anyOf:
          - {type: integer, minimum: 1, maximum: 300}
          - {type: 'null'}
          description: Speed under oars with twice the rowers.
        sail_inches:
          anyOf:
          - {type: integer, minimum: 1, maximum: 300}
          - {type: 'null'}
          description: Speed under sail; null without a sail.
        max_rowers:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000}
          - {type: 'null'}
          description: Null means as many as its slots.
        min_sailors: {type: integer, minimum: 0, maximum: 10000, description: 'At least 1 with a sail, and 0 without.', default: 0}
        stability:
          anyOf:
          - {type: integer, minimum: 0, maximum: 100}
          - {type: 'null'}
          description: Null for a ship, which never rolls it and cannot be overloaded.
        hull_points:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000000}
          - {type: 'null'}
          description: With null, storms cannot harm the hull.
        portage_cn:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000000000}
          - {type: 'null'}
          description: The empty boat's weight; null if it cannot be carried.
        cost_gp:
          anyOf:
          - {type: integer, minimum: 0, maximum: 1000000}
          - {type: 'null'}
        length_feet:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000}
          - {type: 'null'}
        width_feet:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000}
          - {type: 'null'}
        ram: {type: boolean, default: false}
        galley: {type: boolean, description: Galleys fare worse in storms., default: false}
        river_craft: {type: boolean, description: Whether it can go on rivers., default: true}
      required: [slots]
      additionalProperties: false
    BoatInput:
      type: object
      description: A vessel with its people and its load.
      properties:
        vessel:
          anyOf:
          - {$ref: '#/components/schemas/VesselInput'}
          - type: string
            enum: [raft, canoe, longboat, small_barge, large_barge, small_galley, longship, small_sea_galley, large_galley,
              war_galley, small_sailing_ship, large_sailing_ship, small_warship, large_warship, small_troop_transport, large_troop_transport]
          description: An id from `/v1/vessels`, or your own.
        name:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
        rowers: {type: integer, minimum: 0, maximum: 10000, default: 0}
        sailors: {type: integer, minimum: 0, maximum: 10000, default: 0}
        passengers: {type: integer, minimum: 0, maximum: 10000, default: 0}
        casualties: {type: integer, minimum: 0, maximum: 10000, description: 'People who cannot work, besides the others.',
          default: 0}
        cargo_cn: {type: integer, minimum: 0, maximum: 1000000000, default: 0}
        animals:
          type: object
          propertyNames:
            type: string
            enum: [riding_horse, light_warhorse, medium_warhorse, heavy_warhorse, draft_horse, dog, war_dog, goat, sheep,
              ox, cow, mule, donkey, pony, camel, cart, wagon]
          additionalProperties: {type: integer, minimum: 0, maximum: 10000}
          maxProperties: 34
          description: How many of each animal.
        effects_cn:
          type: array
          items: {type: integer, minimum: 0, maximum: 1000000000}
          minItems: 0
          maxItems: 1000
          description: A figure for each person who has one. Above 1,000 cn it is cargo.
        propulsion:
          type: string
          enum: [best, oars, sail]
          description: '`best` takes whichever legal one goes farther.'
          default: best
      required: [vessel]
      additionalProperties: false
    LoadRequest:
      type: object
      description: A boat to load.
      properties:
        boat: {$ref: '#/components/schemas/BoatInput'}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
      required: [boat]
      additionalProperties: false
    BoatSpeed:
      type: object
      description: A day's travel on a river or lake.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        moves_per_day: {type: integer}
        miles_per_day: {type: integer}
        propulsion:
          anyOf:
          - type: string
            enum: [oars, sail]
          - {type: 'null'}
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, moves_per_day, miles_per_day, propulsion, rulings]
    BoatSpeedRequest:
      type: object
      description: A boat on a river or lake.
      properties:
        boat: {$ref: '#/components/schemas/BoatInput'}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        water:
          type: string
          enum: [lake, upriver, downriver]
          description: For the sea, use `/v1/sailing/speed`.
          default: lake
        conditions:
          type: array
          items:
            type: string
            enum: [wind, heavy_wind, heavy_rain, heavy_snow]
          minItems: 0
          maxItems: 8
          description: The day's conditions, as `/v1/weather` gives them.
      required: [boat]
      additionalProperties: false
    StabilityCheck:
      type: object
      description: Whether a boat stays upright today.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        stability:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null for a ship.
        check_required: {type: boolean}
        capsize_chance: {type: number}
        capsized:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: Null when a check is required and only the odds were asked for.
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        seed: {type: string}
        rolls:
          type: array
          items: {$ref: '#/components/schemas/Roll'}
          description: Every die rolled, in order; none in a forecast.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, stability, check_required, capsize_chance, capsized, rulings, seed, rolls]
    StabilityRequest:
      type: object
      description: Either a boat or a bare Stability score, and the day's conditions.
      properties:
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        seed:
          anyOf:
          - {type: integer, minimum: -9223372036854775808, maximum: 9223372036854775807}
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: The same seed gives the same dice and weather. An integer means its digits. Without one, one is made.
        dice:
          type: object
          propertyNames:
            type: string
            enum: [stability, encounter, wind_direction, wind_strength, direction_change, strength_change, hull_damage, ship_water,
              sink, wreck, hurricane_turns, drift, exposure, save, blown_height, night_encounter, encounter_table, encounter_number,
              encounter_distance, lost, veer, forage, forage_found]
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 1000}
            minItems: 0
            maxItems: 10000
          maxProperties: 46
          description: Faces rolled at the table, by the roll's name. They are used in order, and the rest are rolled.
        boat:
          anyOf:
          - {$ref: '#/components/schemas/BoatInput'}
          - {type: 'null'}
        stability:
          anyOf:
          - {type: integer, minimum: 0, maximum: 100}
          - {type: 'null'}
        conditions:
          type: array
          items:
            type: string
            enum: [wind, heavy_wind, heavy_rain, heavy_snow]
          minItems: 0
          maxItems: 8
          description: The day's conditions, as `/v1/weather` gives them.
        roll: {type: boolean, description: False gives the odds alone., default: true}
      required: []
      additionalProperties: false
    Portage:
      type: object
      description: What it takes to carry a boat.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        possible: {type: boolean, description: Whether this vessel can be carried at all.}
        boat_cn:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        cargo_cn: {type: integer, description: Cargo and excess effects. Animals walk.}
        bearers_for_boat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        loads:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Bearers' loads for boat and cargo together.
        bearers: {type: integer, description: 'The people aboard, less casualties.'}
        in_one_trip: {type: boolean, description: 'Whether they can bear it all at once, as journeys and routes require.'}
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, possible, boat_cn, cargo_cn, bearers_for_boat, loads, bearers, in_one_trip, rulings]
    PortageRequest:
      type: object
      description: A boat to carry.
      properties:
        boat: {$ref: '#/components/schemas/BoatInput'}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        bearer_capacity_cn: {type: integer, minimum: 1, maximum: 1000000000, description: What one person can bear when the
            boat is carried., default: 1600}
      required: [boat]
      additionalProperties: false
    Vessel:
      type: object
      description: A boat or ship. It can be sent back, changed or not, as a `vessel` of your own.
      properties:
        id: {type: string}
        slots: {type: integer, description: 'A slot holds a person or 4,000 cn.'}
        slow_inches:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Speed under oars; null without oars.
        fast_inches:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Speed under oars with twice the rowers.
        sail_inches:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Speed under sail; null without a sail.
        max_rowers:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null means as many as its slots.
        min_sailors: {type: integer}
        stability:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null for a ship, which never rolls it and cannot be overloaded.
        hull_points:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: With null, storms cannot harm the hull.
        portage_cn:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The empty boat's weight; null if it cannot be carried.
        cost_gp:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        length_feet:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        width_feet:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        ram: {type: boolean}
        galley: {type: boolean, description: Galleys fare worse in storms.}
        river_craft: {type: boolean, description: Whether it can go on rivers.}
      required: [id, slots, slow_inches, fast_inches, sail_inches, max_rowers, min_sailors, stability, hull_points, portage_cn,
        cost_gp, length_feet, width_feet, ram, galley, river_craft]
    LoadedBoat:
      type: object
      description: One boat of a fleet. It can be sent as `boat` to any calculation.
      properties:
        vessel:
          anyOf:
          - {type: string}
          - {$ref: '#/components/schemas/Vessel'}
        rowers: {type: integer}
        sailors: {type: integer}
        passengers: {type: integer}
        casualties: {type: integer}
        cargo_cn: {type: integer}
        animals:
          type: object
          additionalProperties: {type: integer}
      required: [vessel, rowers, sailors, passengers, casualties, cargo_cn, animals]
    FleetOption:
      type: object
      description: One fleet.
      properties:
        summary: {type: string}
        cost_gp: {type: integer}
        hirelings: {type: integer}
        speed_inches: {type: integer, description: That of the slowest boat.}
        stability:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: That of the least stable boat; null if all are ships.
        boats:
          type: array
          items: {$ref: '#/components/schemas/LoadedBoat'}
          description: They can be sent as they are, as a flotilla's `boats`.
      required: [summary, cost_gp, hirelings, speed_inches, stability, boats]
    Fleets:
      type: object
      description: The fleets worth considering.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        options:
          type: array
          items: {$ref: '#/components/schemas/FleetOption'}
          description: Cheapest first.
        hirelings_needed:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: 'With no options: the fewest hirelings that would make one, if any would.'
        proven: {type: boolean, description: 'False if the search met `fleet_work`. Each fleet is sound, but a better one
            may exist.'}
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, options, hirelings_needed, proven, rulings]
    FleetRequest:
      type: object
      description: Who and what must be carried.
      properties:
        people: {type: integer, minimum: 1, maximum: 400, description: Those who can row or sail.}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        casualties: {type: integer, minimum: 0, maximum: 400, description: 'Those who cannot, besides `people`.', default: 0}
        cargo_cn: {type: integer, minimum: 0, maximum: 1000000000, default: 0}
        animals:
          type: object
          propertyNames:
            type: string
            enum: [riding_horse, light_warhorse, medium_warhorse, heavy_warhorse, draft_horse, dog, war_dog, goat, sheep,
              ox, cow, mule, donkey, pony, camel, cart, wagon]
          additionalProperties: {type: integer, minimum: 0, maximum: 10000}
          maxProperties: 34
          description: How many of each animal.
        max_hirelings: {type: integer, minimum: 0, maximum: 400, description: The most hands that may be hired. Their wages
            are not in the cost., default: 0}
        vessels:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/VesselInput'}
            - type: string
              enum: [raft, canoe, longboat, small_barge, large_barge, small_galley, longship, small_sea_galley, large_galley,
                war_galley, small_sailing_ship, large_sailing_ship, small_warship, large_warship, small_troop_transport, large_troop_transport]
            description: An id from `/v1/vessels`, or your own.
          minItems: 1
          maxItems: 16
          description: What is for sale. The default is the six riverboats.
        allow_overload: {type: boolean, default: false}
      required: [people]
      additionalProperties: false
    Watch:
      type: object
      description: Four hours of wind.
      properties:
        name: {type: string}
        wind_from:
          type: string
          enum: [N, NE, E, SE, S, SW, W, NW]
        strength: {type: integer}
        description: {type: string}
        missile_modifier:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null when missiles cannot be fired.
        blows_away: {type: boolean, description: Whether loose things blow away.}
        effects: {type: string, description: 'Those two in words, such as `missiles -2; loose things blow away`; or empty.'}
      required: [name, wind_from, strength, description, missile_modifier, blows_away, effects]
    MoonPhase:
      type: object
      description: A moon on one night. It is full, new or at a quarter for the one night nearest to that moment.
      properties:
        name: {type: string}
        phase:
          type: string
          enum: [full, waning_gibbous, last_quarter, waning_crescent, new, waxing_crescent, first_quarter, waxing_gibbous]
        full_in_days: {type: integer, description: 0 when it is full.}
      required: [name, phase, full_in_days]
    DayWeather:
      type: object
      description: One day. Under climate `none`, depths and temperatures are null.
      properties:
        day: {type: integer}
        date: {type: string, description: 'By the calendar; without one, `day 464`. It can be sent as a day.'}
        weekday:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Null with no calendar, and outside the week.
        season:
          type: string
          enum: [winter, spring, summer, autumn]
        summary: {type: string}
        watches:
          type: array
          items: {$ref: '#/components/schemas/Watch'}
        conditions:
          type: array
          items:
            type: string
            enum: [wind, heavy_wind, heavy_rain, heavy_snow]
          description: For the river rules, as `/v1/boats/speed` takes them.
        precipitation:
          type: string
          enum: [none, rain, heavy_rain, snow, heavy_snow]
        precipitation_mm:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: As water.
        high_c:
          anyOf:
          - {type: number}
          - {type: 'null'}
        low_c:
          anyOf:
          - {type: number}
          - {type: 'null'}
        high_f:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        low_f:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        temperature_text:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Such as `3 to 9 °C`.
        moons:
          type: array
          items: {$ref: '#/components/schemas/MoonPhase'}
          description: The calendar's.
      required: [day, date, weekday, season, summary, watches, conditions, precipitation, precipitation_mm, high_c, low_c,
        high_f, low_f, temperature_text, moons]
    WeatherReport:
      type: object
      description: The weather of a run of days.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        days:
          type: array
          items: {$ref: '#/components/schemas/DayWeather'}
        watch: {type: string, description: The present watch of the first day. The players' card tells of nothing later.}
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        seed: {type: string}
        rolls:
          type: array
          items: {$ref: '#/components/schemas/Roll'}
          description: Every die rolled, in order; none in a forecast.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, days, watch, rulings, seed, rolls]
    MonthInput:
      type: object
      description: A month. One of a single day is a feast, and is dated by its name alone.
      properties:
        name: {type: string, maxLength: 200}
        days: {type: integer, minimum: 0, maximum: 10000}
        leap_days:
          anyOf:
          - {type: integer, minimum: 0, maximum: 10000}
          - {type: 'null'}
          description: Its whole length in a leap year.
        outside_week: {type: boolean, description: 'Its days have no weekdays, and take none.', default: false}
        first_weekday:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: It always begins on this weekday. Other months are not moved by that.
        numbered_from: {type: integer, minimum: 0, maximum: 10000, description: The number of its first day., default: 1}
      required: [name, days]
      additionalProperties: false
    DateInput:
      type: object
      description: A date by the request's calendar.
      properties:
        month:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: integer, minimum: 1, maximum: 100}
          description: Its name, or its number from 1.
        day: {type: integer, minimum: 0, maximum: 20000, description: Of the month.}
        year:
          anyOf:
          - {type: integer, minimum: -100000000, maximum: 200000000}
          - {type: 'null'}
          description: Without it, the next such date.
      required: [month, day]
      additionalProperties: false
    KnownWeekdayInput:
      type: object
      description: A date in any year, and its weekday.
      properties:
        date:
          anyOf:
          - {type: integer, minimum: -3000000000000, maximum: 3000000000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          description: A number, or a date by `calendar`.
        weekday: {type: string, maxLength: 200}
      required: [date, weekday]
      additionalProperties: false
    SeasonsInput:
      type: object
      description: 'The first day of each northern season: a date with no year, or a day of a common year.'
      properties:
        spring:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          description: A number, or a date by `calendar`.
        summer:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          description: A number, or a date by `calendar`.
        autumn:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          description: A number, or a date by `calendar`.
        winter:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          description: A number, or a date by `calendar`.
      required: [spring, summer, autumn, winter]
      additionalProperties: false
    MoonInput:
      type: object
      description: A moon, dated by a night in any year when it is full, or new.
      properties:
        name: {type: string, maxLength: 200}
        days: {type: number, minimum: 1, maximum: 100000, description: From one full moon to the next.}
        full_on:
          anyOf:
          - {type: integer, minimum: -3000000000000, maximum: 3000000000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          - {type: 'null'}
          description: Any day on which it is full. A number, or a date by `calendar`.
        new_on:
          anyOf:
          - {type: integer, minimum: -3000000000000, maximum: 3000000000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          - {type: 'null'}
          description: Any day on which it is new. A number, or a date by `calendar`.
      required: [name, days]
      additionalProperties: false
    CalendarInput:
      type: object
      description: A calendar of your own. It names the days, and sets the year's length and its seasons.
      properties:
        months:
          type: array
          items: {$ref: '#/components/schemas/MonthInput'}
          minItems: 1
          maxItems: 100
        weekdays:
          type: array
          items: {type: string, maxLength: 200}
          minItems: 0
          maxItems: 100
          description: Day 1 is the first of these, unless `known_weekday` says otherwise.
        week_restarts: {type: boolean, description: Each month begins on the first weekday., default: false}
        known_weekday:
          anyOf:
          - allOf:
            - {$ref: '#/components/schemas/KnownWeekdayInput'}
          - {type: 'null'}
          description: Any date and its weekday.
        first_year: {type: integer, minimum: -100000000, maximum: 100000000, description: The number of the year that begins
            on day 1., default: 1}
        year_zero: {type: boolean, description: 'If false, year 1 follows year -1.', default: true}
        seasons:
          anyOf:
          - allOf:
            - {$ref: '#/components/schemas/SeasonsInput'}
          - {type: 'null'}
          description: Each one's first date. The weather follows them, and not `midwinter`.
        midwinter:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          description: 'The day of the year that has the weather of 1 January: midwinter in the north. A number, or a date
            by `calendar`.'
          default: 1
        moons:
          type: array
          items: {$ref: '#/components/schemas/MoonInput'}
          minItems: 0
          maxItems: 16
        leap_every:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000}
          - {type: 'null'}
          description: The years from one leap year to the next.
        leap_year: {type: integer, minimum: -100000000, maximum: 100000000, description: The number of any leap year., default: 0}
        leap_exceptions:
          type: array
          items: {type: integer, minimum: 2, maximum: 4000}
          minItems: 0
          maxItems: 4
          description: '`[100, 400]`: not every 100th year, but every 400th.'
      required: [months]
      additionalProperties: false
    ClimateInput:
      type: object
      description: 'A climate of your own, as `/v1/climates` shows them and `hexfarer fit-climate` prints them.


        Each list splits the northern year evenly from 1 January: 12 values are months, and one is the whole year.'
      properties:
        wet_days:
          type: array
          items: {type: number, minimum: 0, maximum: 1}
          minItems: 1
          maxItems: 24
          description: The share of days with rain or snow.
        heavy_days:
          type: array
          items: {type: number, minimum: 0, maximum: 1}
          minItems: 1
          maxItems: 24
          description: The share of all days with 10 mm or more.
        high_c:
          type: array
          items: {type: number, minimum: -100, maximum: 100}
          minItems: 1
          maxItems: 24
          description: The mean daily high.
        low_c:
          type: array
          items: {type: number, minimum: -100, maximum: 100}
          minItems: 1
          maxItems: 24
          description: The mean daily low.
        spread_c:
          type: array
          items: {type: number, minimum: 0, maximum: 15}
          minItems: 1
          maxItems: 24
          description: The standard deviation of a day's mean temperature.
        rain_cools_c:
          type: array
          items: {type: number, minimum: -15, maximum: 15}
          minItems: 1
          maxItems: 24
          description: How much lower the high is on a wet day than on a dry one.
        heavy_mm: {type: number, minimum: 10, maximum: 200, description: The mean depth of water on a heavy day., default: 20.0}
        wet_persistence: {type: number, minimum: 0, maximum: 0.8, description: How much likelier rain is after a wet day than
            after a dry one., default: 0.25}
        warm_persistence: {type: number, minimum: 0, maximum: 0.8, description: The share of a day's unusual warmth or cold
            that lasts to the next., default: 0.65}
        figures:
          type: string
          enum: [means, midpoints]
          description: '`means`, the default: each figure is its period''s mean. `midpoints`: it is the value in the middle
            of its period, with straight lines between. An unchanged copy of a built-in climate has that climate''s weather.'
      required: [wet_days, heavy_days, high_c, low_c]
      additionalProperties: false
    OverrideInput:
      type: object
      description: Weather that the game master forces.
      properties:
        day:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          - {type: 'null'}
          description: Without it, every day. A number, or a date by `calendar`.
        watch:
          anyOf:
          - type: string
            enum: [dawn, midday, evening]
          - {type: 'null'}
          description: Forces the wind in this watch alone. Without it, the wind holds all day.
        strength:
          anyOf:
          - {type: integer, minimum: 0, maximum: 12}
          - {type: 'null'}
          description: The wind's strength, as `/v1/winds` lists them.
        wind_from:
          anyOf:
          - type: string
            enum: [N, NE, E, SE, S, SW, W, NW]
          - {type: 'null'}
          description: Where the wind blows from.
        precipitation:
          anyOf:
          - type: string
            enum: [none, rain, heavy_rain, snow, heavy_snow]
          - {type: 'null'}
          description: Forced snow or rain moves the day's temperature to suit, unless that is forced.
        high_c:
          anyOf:
          - {type: number, minimum: -100, maximum: 100}
          - {type: 'null'}
      required: []
      additionalProperties: false
    WeatherRequest:
      type: object
      description: Which days, under which sky.
      properties:
        calendar:
          anyOf:
          - {$ref: '#/components/schemas/CalendarInput'}
          - type: string
            enum: [earth, twelve_moons, thirty_days, four_seasons]
          - {type: 'null'}
          description: An id from `/v1/calendars`, or your own.
        today:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          - {type: 'null'}
          description: Where a date with no year is counted from. Without it, from `day`, or else day 1. A number, or a date
            by `calendar`.
        nearest: {type: boolean, description: 'A date with no year is the nearest such day to `today`, before or after: for
            correcting the date.'}
        region:
          anyOf:
          - type: string
            enum: [known_world_coast, sea_of_dread, sind_coast]
          - {type: 'null'}
          description: Sets the prevailing wind and hurricanes. Each region has weather of its own.
        place:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: Any name. Each place has weather of its own under one seed.
        prevailing_wind:
          anyOf:
          - type: string
            enum: [N, NE, E, SE, S, SW, W, NW]
          - {type: 'null'}
          description: Where the dawn wind blows from. It replaces the region's.
        hurricanes:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: Whether the wind can reach 12. It replaces the region's.
        climate:
          anyOf:
          - {$ref: '#/components/schemas/ClimateInput'}
          - type: string
            enum: [temperate, maritime, continental, subarctic, tropical, desert, none]
          description: '`none` gives wind alone.'
          default: temperate
        season:
          anyOf:
          - type: string
            enum: [winter, spring, summer, autumn]
          - {type: 'null'}
          description: Fixes the season, which otherwise follows the day.
        year_length: {type: integer, minimum: 1, maximum: 10000, description: 'In days, unless a calendar sets it. Day 1 is
            1 January: midwinter in the north.', default: 365}
        hemisphere:
          type: string
          enum: [north, south]
          default: north
        overrides:
          type: array
          items: {$ref: '#/components/schemas/OverrideInput'}
          minItems: 0
          maxItems: 1000
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        seed:
          anyOf:
          - {type: integer, minimum: -9223372036854775808, maximum: 9223372036854775807}
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: The same seed gives the same dice and weather. An integer means its digits. Without one, one is made.
        dice:
          type: object
          propertyNames:
            type: string
            enum: [stability, encounter, wind_direction, wind_strength, direction_change, strength_change, hull_damage, ship_water,
              sink, wreck, hurricane_turns, drift, exposure, save, blown_height, night_encounter, encounter_table, encounter_number,
              encounter_distance, lost, veer, forage, forage_found]
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 1000}
            minItems: 0
            maxItems: 10000
          maxProperties: 46
          description: Faces rolled at the table, by the roll's name. They are used in order, and the rest are rolled.
        day:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          description: The first day, counted from the start of the campaign's first year. A number, or a date by `calendar`.
          default: 1
        days: {type: integer, minimum: 1, maximum: 3660, default: 1}
        watch:
          type: string
          enum: [dawn, midday, evening]
          description: The present watch of the first day. The players' card tells of nothing later.
          default: dawn
      required: []
      additionalProperties: false
    ImportedCalendar:
      type: object
      description: A calendar read from a file. The service keeps nothing, so save `calendar`.
      properties:
        summary: {type: string}
        format:
          type: string
          enum: [simple-calendar, obsidian, hexfarer]
        calendar: {type: object, additionalProperties: true, description: To send as `calendar`. Its first year is the file's
            present one.}
        today: {type: integer, description: 'The file''s present day, by that calendar; 1 if it has none.'}
        date: {type: string, description: Today's date.}
        warnings:
          type: array
          items: {type: string}
        choices:
          type: array
          items: {$ref: '#/components/schemas/Choice'}
          description: Which calendar, where the file has several.
      required: [summary, format, calendar, today, date, warnings, choices]
    NamedDay:
      type: object
      description: A day's number and its date.
      properties:
        day: {type: integer}
        date: {type: string, description: 'By the calendar; without one, `day 464`.'}
      required: [day, date]
    NamedDays:
      type: object
      description: Days, in the order asked.
      properties:
        days:
          type: array
          items: {$ref: '#/components/schemas/NamedDay'}
      required: [days]
    DatesRequest:
      type: object
      description: Days, as numbers or as dates.
      properties:
        days:
          type: array
          items:
            anyOf:
            - {type: integer, minimum: 1, maximum: 10000000}
            - {type: string, maxLength: 200}
            - {$ref: '#/components/schemas/DateInput'}
            description: A number, or a date by `calendar`.
          minItems: 1
          maxItems: 3660
        calendar:
          anyOf:
          - {$ref: '#/components/schemas/CalendarInput'}
          - type: string
            enum: [earth, twelve_moons, thirty_days, four_seasons]
          - {type: 'null'}
          description: An id from `/v1/calendars`, or your own.
        today:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          - {type: 'null'}
          description: Where a date with no year is counted from. Without it, from `day`, or else day 1. A number, or a date
            by `calendar`.
        nearest: {type: boolean, description: 'A date with no year is the nearest such day to `today`, before or after: for
            correcting the date.'}
      required: [days]
      additionalProperties: false
    SailingSpeed:
      type: object
      description: A day's run at sea in a steady wind.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        miles_per_day: {type: number, description: 'On the heading. In a hurricane it is 0: see `/v1/sailing/storm`.'}
        normal_miles_per_day: {type: integer}
        point_of_sail:
          type: string
          enum: [bow, starboard_bow, starboard, starboard_stern, stern, port_stern, port, port_bow]
          description: The side of the vessel that the wind comes from.
        propulsion:
          anyOf:
          - type: string
            enum: [oars, sail]
          - {type: 'null'}
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
        svg: {type: string, description: 'The picture, if asked for.'}
      required: [summary, steps, miles_per_day, normal_miles_per_day, point_of_sail, propulsion, rulings]
    SailingRequest:
      type: object
      description: A vessel on a heading, in a wind.
      properties:
        boat: {$ref: '#/components/schemas/BoatInput'}
        heading:
          anyOf:
          - type: string
            enum: [N, NE, E, SE, S, SW, W, NW]
          - {type: integer, minimum: 0, maximum: 360}
          description: A compass point, or degrees clockwise from north.
        wind_from:
          type: string
          enum: [N, NE, E, SE, S, SW, W, NW]
          description: Where the wind blows from.
        strength: {type: integer, minimum: 0, maximum: 12, description: 'The wind''s strength, as `/v1/winds` lists them.'}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        shipped_water: {type: boolean, description: Whether water is aboard., default: false}
        current_miles_per_day: {type: number, minimum: -500, maximum: 500, description: 'At sea: miles a day that the current
            adds; negative if it is against.', default: 0}
        picture:
          anyOf:
          - type: string
            enum: [players]
          - {type: boolean}
          description: Adds this boat's wind dial as `svg`. With `players`, it holds only what they know.
      required: [boat, heading, wind_from, strength]
      additionalProperties: false
    Drift:
      type: object
      description: Where a hurricane carries a vessel.
      properties:
        heading: {type: integer, description: Degrees clockwise from north.}
        miles: {type: integer}
      required: [heading, miles]
    Casualty:
      type: object
      description: What a hurricane did to someone on deck.
      properties:
        name: {type: string}
        damage: {type: integer}
        blown_feet: {type: integer, description: How high they were thrown; 0 if they held on. Falling damage is the table's
            rule.}
        blown_chance: {type: number}
      required: [name, damage, blown_feet, blown_chance]
    Period:
      type: object
      description: An hour of storm or gale, or a turn of hurricane.
      properties:
        name: {type: string}
        strength: {type: integer}
        hull_damage: {type: integer}
      required: [name, strength, hull_damage]
    StormOdds:
      type: object
      description: The chances before any die was rolled.
      properties:
        mean_hull_damage: {type: number, description: For a vessel that stays afloat to the end.}
        sunk: {type: number}
        shipped_water: {type: number, description: Of staying afloat and shipping water.}
        wrecked: {type: number}
        capsized: {type: number, description: 'On a riverboat''s Stability roll, which is made once a day and not here.'}
      required: [mean_hull_damage, sunk, shipped_water, wrecked, capsized]
    Storm:
      type: object
      description: What a storm did.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        hull_damage: {type: integer, description: 0 for a vessel with no hull points.}
        hull_points_left:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null when the hull points are not known.
        shipped_water: {type: boolean}
        bailing_turns: {type: integer, description: How long one hand takes to heave the water out.}
        afloat: {type: boolean, description: Neither sunk nor wrecked.}
        sunk: {type: boolean}
        wrecked: {type: boolean}
        found_harbour: {type: boolean}
        hurricane_turns: {type: integer, description: 0 outside a hurricane.}
        drift:
          anyOf:
          - {$ref: '#/components/schemas/Drift'}
          - {type: 'null'}
        exposed:
          type: array
          items: {$ref: '#/components/schemas/Casualty'}
        timeline:
          type: array
          items: {$ref: '#/components/schemas/Period'}
        odds: {$ref: '#/components/schemas/StormOdds'}
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        seed: {type: string}
        rolls:
          type: array
          items: {$ref: '#/components/schemas/Roll'}
          description: Every die rolled, in order; none in a forecast.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, hull_damage, hull_points_left, shipped_water, bailing_turns, afloat, sunk, wrecked, found_harbour,
        hurricane_turns, drift, exposed, timeline, odds, rulings, seed, rolls]
    ExposedInput:
      type: object
      description: Someone on deck in a hurricane.
      properties:
        save: {type: integer, minimum: 1, maximum: 30, description: Their saving throw against Spells.}
        name:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
      required: [save]
      additionalProperties: false
    StormRequest:
      type: object
      description: A vessel in a storm.
      properties:
        boat: {$ref: '#/components/schemas/BoatInput'}
        strength: {type: integer, minimum: 10, maximum: 12, description: '10 is a storm, 11 a gale and 12 a hurricane.'}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        seed:
          anyOf:
          - {type: integer, minimum: -9223372036854775808, maximum: 9223372036854775807}
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: The same seed gives the same dice and weather. An integer means its digits. Without one, one is made.
        dice:
          type: object
          propertyNames:
            type: string
            enum: [stability, encounter, wind_direction, wind_strength, direction_change, strength_change, hull_damage, ship_water,
              sink, wreck, hurricane_turns, drift, exposure, save, blown_height, night_encounter, encounter_table, encounter_number,
              encounter_distance, lost, veer, forage, forage_found]
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 1000}
            minItems: 0
            maxItems: 10000
          maxProperties: 46
          description: Faces rolled at the table, by the roll's name. They are used in order, and the rest are rolled.
        hours: {type: number, minimum: 0, maximum: 72, description: A hurricane runs its first hour and its turns however
            few are given., default: 4}
        heading:
          anyOf:
          - type: string
            enum: [N, NE, E, SE, S, SW, W, NW]
          - {type: integer, minimum: 0, maximum: 360}
          description: A compass point, or degrees clockwise from north.
          default: 0
        hull_points:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000000}
          - {type: 'null'}
          description: What the hull has left. The default is the vessel's full figure.
        hull_damage: {type: integer, minimum: 0, maximum: 2000000, description: 'In place of `hull_points`: what the hull
            has lost, if it has points at all.'}
        land_in_path: {type: boolean, description: Whether land lies where a hurricane carries the vessel., default: false}
        exposed:
          type: array
          items: {$ref: '#/components/schemas/ExposedInput'}
          minItems: 0
          maxItems: 100
      required: [boat, strength]
      additionalProperties: false
    Repair:
      type: object
      description: How long repairs take.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        turns: {type: integer}
        minutes: {type: integer}
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, turns, minutes, rulings]
    RepairRequest:
      type: object
      description: Damage, and the hands to mend it.
      properties:
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        hull_damage: {type: integer, minimum: 0, maximum: 1000000, default: 0}
        shipped_water:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: Whether water is aboard.
        bailing:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000000000}
          - {type: 'null'}
          description: 'With water aboard and no damage: the turns that one hand would bail.'
        repair_crew: {type: integer, minimum: 1, maximum: 10000, default: 1}
      required: []
      additionalProperties: false
    Position:
      type: object
      description: Where the party is.
      properties:
        leg: {type: integer, description: An index of `legs`.}
        label:
          anyOf:
          - {type: string}
          - {type: 'null'}
        hex: {type: integer, description: 'The hex of that leg, from 1; 0 before the first is entered.'}
        into_hex: {type: number, description: 'How much of that hex is crossed, up to 1.'}
        hexes_from_start: {type: number}
        text: {type: string}
      required: [leg, label, hex, into_hex, hexes_from_start, text]
    Encounter:
      type: object
      description: What was met, and when.
      properties:
        text:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: From the ground's table, with its dice rolled. Null if there is no table.
        distance_yards:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null unless the rule set gives a distance.
        time: {type: number, description: The part of the day that was gone; 1 at night.}
        night_watch:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: From 1; null by day.
        when: {type: string, description: Such as `mid-morning` or `second night watch`.}
        missile_modifier:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The wind's. Null when missiles cannot be fired.
        summary: {type: string}
      required: [text, distance_yards, time, night_watch, when, missile_modifier, summary]
    StormWatch:
      type: object
      description: What a watch of storm, gale or hurricane did to one vessel at sea.
      properties:
        watch: {type: string}
        strength: {type: integer}
        hull_damage: {type: integer, description: 0 for a vessel with no hull points.}
        shipped_water: {type: boolean}
        boat: {type: integer, description: An index of the boats.}
      required: [watch, strength, hull_damage, shipped_water, boat]
    BoatDay:
      type: object
      description: One boat's day.
      properties:
        name: {type: string}
        stability_roll:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        capsized: {type: boolean}
        sunk: {type: boolean}
        hull_damage: {type: integer}
        shipped_water: {type: boolean}
      required: [name, stability_roll, capsized, sunk, hull_damage, shipped_water]
    JourneyDay:
      type: object
      description: One day of a journey.
      properties:
        day: {type: integer}
        date: {type: string}
        moons:
          type: array
          items: {$ref: '#/components/schemas/MoonPhase'}
        summary: {type: string}
        players_summary: {type: string, description: What the characters know of it.}
        text: {type: string, description: '`summary` without the date.'}
        players_text: {type: string}
        weather: {$ref: '#/components/schemas/DayWeather'}
        miles: {type: number}
        sheltered: {type: boolean}
        encounter_rolls:
          type: array
          items: {type: integer}
          description: By day, and then by night.
        encounters: {type: integer}
        met:
          type: array
          items: {$ref: '#/components/schemas/Encounter'}
        stability_roll:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The first boat's that rolled.
        storms:
          type: array
          items: {$ref: '#/components/schemas/StormWatch'}
        on_deck:
          type: array
          items: {$ref: '#/components/schemas/Casualty'}
          description: What a hurricane did to those who were `exposed`.
        repaired: {type: integer, description: Hull points restored.}
        hull_damage: {type: integer, description: 'Damage not yet repaired, over all the boats.'}
        shipped_water: {type: boolean, description: Whether water is still aboard any.}
        boats:
          type: array
          items: {$ref: '#/components/schemas/BoatDay'}
        events:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic and the dice.
        camp: {$ref: '#/components/schemas/Position', description: Where the day ends.}
      required: [day, date, moons, summary, players_summary, text, players_text, weather, miles, sheltered, encounter_rolls,
        encounters, met, stability_roll, storms, on_deck, repaired, hull_damage, shipped_water, boats, events, camp]
    Hull:
      type: object
      description: The harm that one boat has taken.
      properties:
        hull_damage: {type: integer}
        shipped_water: {type: boolean}
        bailing:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Turns for one hand to heave the water out; null for as many as `hull_damage`.
      required: [hull_damage, shipped_water, bailing]
    Resume:
      type: object
      description: Where a journey stands at dawn. Send it back with the same legs behind the party, and any legs ahead.
      properties:
        version: {type: integer}
        seed: {type: string}
        day: {type: integer, description: The next day to play. Raise it for days of rest.}
        days_taken: {type: integer}
        leg: {type: integer, description: 'The index of the leg under way, from 0.'}
        hexes_done: {type: integer, description: Whole hexes crossed in that leg.}
        into_hex: {type: string, description: 'The part of the next hex crossed, as an exact fraction such as `2/3`.'}
        hull_damage: {type: integer, description: 'The first boat''s, like `shipped_water` and `bailing`.'}
        shipped_water: {type: boolean}
        bailing:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        other_boats:
          type: array
          items: {$ref: '#/components/schemas/Hull'}
        set_out:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The journey's first day, which shows how many were spent at rest.
        state:
          anyOf:
          - {$ref: '#/components/schemas/CarriedStateInput'}
          - {type: 'null'}
          description: Whatever else of the party's state differs from a fresh one.
      required: [version, seed, day, days_taken, leg, hexes_done, into_hex, hull_damage, shipped_water, bailing, other_boats,
        set_out, state]
    Journey:
      type: object
      description: A journey, as far as it was played.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        outcome:
          type: string
          enum: [underway, arrived, capsized, sunk, blown_off_course, stuck]
        days_taken: {type: integer, description: 'Days since setting out, those before `resume` included.'}
        position: {$ref: '#/components/schemas/Position'}
        reason:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Why the party is stuck.
        drift:
          anyOf:
          - {$ref: '#/components/schemas/Drift'}
          - {type: 'null'}
          description: Where a hurricane carried the vessel from `position`.
        log:
          type: array
          items: {$ref: '#/components/schemas/JourneyDay'}
        resume:
          anyOf:
          - {$ref: '#/components/schemas/Resume'}
          - {type: 'null'}
          description: Given while the party is under way or stuck, and after a capsize.
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        seed: {type: string}
        rolls:
          type: array
          items: {$ref: '#/components/schemas/Roll'}
          description: Every die rolled, in order; none in a forecast.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
      required: [summary, steps, outcome, days_taken, position, reason, drift, log, resume, rulings, seed, rolls]
    WaterLegInput:
      type: object
      description: Some hexes of water, all alike.
      properties:
        water:
          type: string
          enum: [lake, upriver, downriver, sea]
        hexes: {type: integer, minimum: 1, maximum: 250000, default: 1}
        heading:
          anyOf:
          - type: string
            enum: [N, NE, E, SE, S, SW, W, NW]
          - {type: integer, minimum: 0, maximum: 360}
          - {type: 'null'}
          description: A compass point, or degrees clockwise from north.
        current_miles_per_day: {type: number, minimum: -500, maximum: 500, description: 'At sea: miles a day that the current
            adds; negative if it is against.', default: 0}
        label:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
        hex_miles:
          anyOf:
          - {type: number, minimum: 0.25, maximum: 240}
          - {type: 'null'}
          description: From one hex's centre to the next. A hex's moves scale with it; a crossing does not.
        open_sea: {type: boolean, description: 'At sea: there is no coast on which a riverboat could shelter.', default: false}
        from_shore: {type: boolean, description: 'At sea: the leg begins where the vessel can wait. After land it always does.',
          default: false}
      required: [water]
      additionalProperties: false
    SkyInput:
      type: object
      description: Where and when the weather is.
      properties:
        region:
          anyOf:
          - type: string
            enum: [known_world_coast, sea_of_dread, sind_coast]
          - {type: 'null'}
          description: Sets the prevailing wind and hurricanes. Each region has weather of its own.
        place:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: Any name. Each place has weather of its own under one seed.
        prevailing_wind:
          anyOf:
          - type: string
            enum: [N, NE, E, SE, S, SW, W, NW]
          - {type: 'null'}
          description: Where the dawn wind blows from. It replaces the region's.
        hurricanes:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: Whether the wind can reach 12. It replaces the region's.
        climate:
          anyOf:
          - {$ref: '#/components/schemas/ClimateInput'}
          - type: string
            enum: [temperate, maritime, continental, subarctic, tropical, desert, none]
          description: '`none` gives wind alone.'
          default: temperate
        season:
          anyOf:
          - type: string
            enum: [winter, spring, summer, autumn]
          - {type: 'null'}
          description: Fixes the season, which otherwise follows the day.
        year_length: {type: integer, minimum: 1, maximum: 10000, description: 'In days, unless a calendar sets it. Day 1 is
            1 January: midwinter in the north.', default: 365}
        hemisphere:
          type: string
          enum: [north, south]
          default: north
        overrides:
          type: array
          items: {$ref: '#/components/schemas/OverrideInput'}
          minItems: 0
          maxItems: 1000
      required: []
      additionalProperties: false
    EncounterChecksInput:
      type: object
      description: A day's encounter checks. What is given here beats the rule set.
      properties:
        checks: {type: integer, minimum: 0, maximum: 24, description: By day. The default is the rule set's.}
        night_checks: {type: integer, minimum: 0, maximum: 24, description: 'At the camp, after the day''s travel. The default
            is the rule set''s.'}
        chance: {type: string, maxLength: 200, description: 'Of an encounter at each check, as "2-in-6" or "DC 15". It replaces
            all of the rule set''s.'}
        in_10: {type: integer, minimum: 0, maximum: 10, description: 'In place of `chance`: the highest face of a d10 that
            means an encounter.'}
        by_terrain:
          type: object
          propertyNames:
            anyOf:
            - type: string
              enum: [open, fields, water, hills, scrub, barren, tundra, desert, forest, heavy_forest, jungle, swamp, mountains,
                sea, river, road]
            - {type: string, description: A terrain of the request's own `rule_set`.}
          additionalProperties:
            anyOf:
            - {type: string, maxLength: 200}
            - {type: integer, minimum: 0, maximum: 10}
          maxProperties: 67
          description: Another chance for some ground; a number is in 10. A road's or a river's comes before its terrain's.
        tables:
          type: object
          propertyNames:
            anyOf:
            - type: string
              enum: [open, fields, water, hills, scrub, barren, tundra, desert, forest, heavy_forest, jungle, swamp, mountains,
                sea, river, road, any]
            - {type: string, description: A terrain of the request's own `rule_set`.}
          additionalProperties:
            anyOf:
            - type: array
              items: {type: string, maxLength: 2000}
              minItems: 1
              maxItems: 1000
            - anyOf:
              - {$ref: '#/components/schemas/NumberedTableInput'}
              - {type: string, maxLength: 100000}
            description: Equally likely results; or `dice` and `rows`; or text from a book, a spreadsheet or a note.
          maxProperties: 67
          description: What is met, by ground, and in `any` for the rest.
      required: []
      additionalProperties: false
    HullInput:
      type: object
      description: The harm that one boat has taken.
      properties:
        hull_damage: {type: integer, minimum: 0, maximum: 2000000, default: 0}
        shipped_water: {type: boolean, default: false}
        bailing:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000000000}
          - {type: 'null'}
          description: Turns for one hand to heave the water out; null for as many as `hull_damage`.
      required: []
      additionalProperties: false
    LostInput:
      type: object
      description: Where a lost party thinks that it is. Only `believed` is needed.
      properties:
        believed:
          type: array
          items: {type: integer, minimum: -1000000, maximum: 1000000}
          minItems: 2
          maxItems: 2
        toward:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - {type: 'null'}
          description: The neighbour that it believes it is part-way into.
        veer:
          anyOf:
          - type: string
            enum: [left, right]
          - {type: 'null'}
          description: The side to which it strayed on its last roll.
        way:
          type: array
          items:
            type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          minItems: 0
          maxItems: 250000
          description: The hexes that it has truly been in, from where it was lost.
        believed_way:
          type: array
          items:
            type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          minItems: 0
          maxItems: 250000
          description: Where it believed that each of those was.
      required: [believed]
      additionalProperties: false
    CraftInput:
      type: object
      description: A boat in play.
      properties:
        vessel:
          anyOf:
          - {$ref: '#/components/schemas/VesselInput'}
          - type: string
            enum: [raft, canoe, longboat, small_barge, large_barge, small_galley, longship, small_sea_galley, large_galley,
              war_galley, small_sailing_ship, large_sailing_ship, small_warship, large_warship, small_troop_transport, large_troop_transport]
          description: An id from `/v1/vessels`, or your own.
        name:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
        rowers: {type: integer, minimum: 0, maximum: 10000, default: 0}
        sailors: {type: integer, minimum: 0, maximum: 10000, default: 0}
        passengers: {type: integer, minimum: 0, maximum: 10000, default: 0}
        casualties: {type: integer, minimum: 0, maximum: 10000, description: 'People who cannot work, besides the others.',
          default: 0}
        cargo_cn: {type: integer, minimum: 0, maximum: 1000000000, default: 0}
        animals:
          type: object
          propertyNames:
            type: string
            enum: [riding_horse, light_warhorse, medium_warhorse, heavy_warhorse, draft_horse, dog, war_dog, goat, sheep,
              ox, cow, mule, donkey, pony, camel, cart, wagon]
          additionalProperties: {type: integer, minimum: 0, maximum: 10000}
          maxProperties: 34
          description: How many of each animal.
        effects_cn:
          type: array
          items: {type: integer, minimum: 0, maximum: 1000000000}
          minItems: 0
          maxItems: 1000
          description: A figure for each person who has one. Above 1,000 cn it is cargo.
        propulsion:
          type: string
          enum: [best, oars, sail]
          description: '`best` takes whichever legal one goes farther.'
          default: best
        hull_damage: {type: integer, minimum: 0, maximum: 2000000, default: 0}
        shipped_water: {type: boolean, default: false}
        bailing:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000000000}
          - {type: 'null'}
          description: Turns for one hand to heave the water out; null for as many as `hull_damage`.
        hex:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - anyOf:
            - {type: integer, minimum: 0, maximum: 9999}
            - {type: string, maxLength: 200}
          - {type: 'null'}
          description: Where it waits; null while it is with the party.
        stranded: {type: boolean, description: Whether it waits away from any water., default: false}
      required: [vessel]
      additionalProperties: false
    PlanInput:
      type: object
      description: The rest of an order. With `to` alone, the way is found when the party goes on.
      properties:
        to:
          type: array
          items: {type: integer, minimum: -1000000, maximum: 1000000}
          minItems: 2
          maxItems: 2
        order:
          type: string
          enum: [go, step]
          description: Without `stop_at`, only `go` stops at an encounter.
          default: go
        via:
          type: array
          items:
            type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          minItems: 0
          maxItems: 25
          description: The stops still to be made.
        way:
          anyOf:
          - type: string
            enum: [land, coast, open_sea]
          - {type: 'null'}
        keeps_to:
          anyOf:
          - type: string
            enum: [foot, boat]
          - {type: 'null'}
          description: The `by` of a `go`.
        leaves_boats_at:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - {type: 'null'}
          description: Where the order was given, if it had `leave_boats`.
        surely: {type: boolean, description: Whether the way shuns ground on which the party might get lost., default: false}
        hexes:
          type: array
          items:
            type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          minItems: 0
          maxItems: 250000
          description: The hexes still to be entered, as the party believes.
        by: {type: string, maxLength: 250000, pattern: '^[flbdFB]*$', description: 'A letter a hex: `f` on foot, `l` on foot
            leaving the boats, `b` by boat, `d` adrift. A capital first takes up the boats that wait there.', default: ''}
        made_for:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: A digest of the party, boats and rules. If they change, so may the way.
      required: [to]
      additionalProperties: false
    CarriedStateInput:
      type: object
      description: An expedition's state, less what the request and the rest of `resume` hold, and less its defaults.
      properties:
        version: {type: integer, minimum: 1, maximum: 1, default: 1}
        name:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: Parties with different names share the weather, and have their own dice.
        day:
          anyOf:
          - {type: integer, minimum: 1, maximum: 20000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          description: A number, or a date by `calendar`.
          default: 1
        time:
          anyOf:
          - {type: string, pattern: '^\d{1,15}(/[1-9]\d{0,14}|\.\d{1,15})?$'}
          - {type: number, minimum: 0, exclusiveMaximum: 1}
          description: The part of the day that is gone.
          default: 0
        days_taken: {type: integer, minimum: 0, maximum: 20000000, description: Nights since setting out., default: 0}
        hex:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - anyOf:
            - {type: integer, minimum: 0, maximum: 9999}
            - {type: string, maxLength: 200}
          description: A name, a number such as "0203", or `[column, row]`.
        toward:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - {type: 'null'}
          description: The neighbour that the party is part-way into.
        into_hex:
          anyOf:
          - {type: string, pattern: '^\d{1,15}(/[1-9]\d{0,14}|\.\d{1,15})?$'}
          - {type: number, minimum: 0, exclusiveMaximum: 1}
          description: How far into it.
          default: 0
        by:
          anyOf:
          - type: string
            enum: [foot, boat]
          - {type: 'null'}
          description: How the party last moved.
        came_from:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - {type: 'null'}
          description: The hex before this one. Going back to it crosses no river.
        ford_left:
          anyOf:
          - {type: string, pattern: '^\d{1,15}(/[1-9]\d{0,14}|\.\d{1,15})?$'}
          - {type: number, minimum: 0, exclusiveMaximum: 1000}
          description: How much of this hex's ford is still to be paid by those who walk on.
          default: 0
        lost:
          anyOf:
          - allOf:
            - {$ref: '#/components/schemas/LostInput'}
          - {type: 'null'}
          description: Null while the party knows where it is. `hex` is always the truth.
        guide: {type: boolean, description: 'With a guide, nobody gets lost.', default: false}
        survival: {type: integer, minimum: -20, maximum: 50, description: Added to the d20 where a chance is a DC., default: 0}
        party:
          type: array
          items: {$ref: '#/components/schemas/MemberInput'}
          minItems: 1
          maxItems: 100
          description: Who travels on land. The default is one walker at 12".
        boats:
          type: array
          items: {$ref: '#/components/schemas/CraftInput'}
          minItems: 0
          maxItems: 200
        rations:
          anyOf:
          - {type: integer, minimum: 0, maximum: 1000000000}
          - {type: 'null'}
          description: Person-days of food; null for not counted.
        people:
          anyOf:
          - {type: integer, minimum: 0, maximum: 8000000}
          - {type: 'null'}
          description: The head count. Null for the members or the boats' crews, whichever are more.
        counted:
          anyOf:
          - {type: integer, minimum: 0, maximum: 8000000}
          - {type: 'null'}
          description: What members or crews came to in the last reply. More of them raise `people`.
        rest_until:
          anyOf:
          - {type: integer, minimum: 1, maximum: 30000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          - {type: 'null'}
          description: The dawn on which a rest that was cut short ends. A number, or a date by `calendar`.
        lodged: {type: boolean, description: Whether that rest has bed and board., default: false}
        spend_left:
          anyOf:
          - {type: string, pattern: '^\d{1,15}(/[1-9]\d{0,14}|\.\d{1,15})?$'}
          - {type: number, minimum: 0, exclusiveMaximum: 241}
          description: The days that are left of a `spend` that was cut short.
          default: 0
        doing:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: What they are spent on.
        marched: {type: boolean, description: Whether the party has walked today., default: false}
        days_marched: {type: integer, minimum: 0, maximum: 20000000, description: How many days running it walked before today.,
          default: 0}
        rest_owed: {type: integer, minimum: 0, maximum: 1000, description: The days of rest that a forced march has earned.
            They begin on the next dawn., default: 0}
        faced:
          type: array
          items:
            type: string
            enum: [lost, stability, dawn, midday, evening]
          minItems: 0
          maxItems: 5
          description: 'What has been rolled for today: `lost`, `stability`, a storm''s watch.'
        plan:
          anyOf:
          - {$ref: '#/components/schemas/PlanInput'}
          - {type: 'null'}
        trail:
          anyOf:
          - type: array
            items:
              type: array
              items: {type: integer, minimum: -1000000, maximum: 1000000}
              minItems: 2
              maxItems: 2
            minItems: 0
            maxItems: 250000
          - {type: string, maxLength: 250000, pattern: '^(-?\d{1,7}\.-?\d{1,7}:[1-6]*( -?\d{1,7}\.-?\d{1,7}:[1-6]*)*)?$'}
          description: 'The hexes entered: each run is a hex, then the side that each step left by. A list of hexes is taken
            too.'
          default: ''
        revealed:
          type: array
          items: {type: string, maxLength: 200}
          minItems: 0
          maxItems: 50000
          description: The names that the players know.
      required: []
      additionalProperties: false
    ResumeInput:
      type: object
      description: The `resume` of an earlier reply.
      properties:
        version: {type: integer, minimum: 1, maximum: 1}
        seed: {type: string, maxLength: 200}
        day: {type: integer, minimum: 1, maximum: 20000000, description: The next day to play. Raise it for days of rest.}
        days_taken: {type: integer, minimum: 0, maximum: 20000000}
        leg: {type: integer, minimum: 0, maximum: 1000, description: 'The index of the leg under way, from 0.'}
        hexes_done: {type: integer, minimum: 0, maximum: 250000, description: Whole hexes crossed in that leg.}
        into_hex: {type: string, maxLength: 200, pattern: '^(?:0|[0-9]{1,15}/[1-9][0-9]{0,14})$', description: 'The part of
            the next hex crossed, as an exact fraction such as `2/3`.'}
        hull_damage: {type: integer, minimum: 0, maximum: 2000000, description: 'The first boat''s, like `shipped_water` and
            `bailing`.'}
        shipped_water: {type: boolean}
        bailing:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000000000}
          - {type: 'null'}
        other_boats:
          type: array
          items: {$ref: '#/components/schemas/HullInput'}
          minItems: 0
          maxItems: 200
        set_out:
          anyOf:
          - {type: integer, minimum: 1, maximum: 20000000}
          - {type: 'null'}
          description: The journey's first day, which shows how many were spent at rest.
        state:
          anyOf:
          - allOf:
            - {$ref: '#/components/schemas/CarriedStateInput'}
          - {type: 'null'}
          description: Whatever else of the party's state differs from a fresh one.
      required: [version, seed, day, days_taken, leg, hexes_done, into_hex, hull_damage, shipped_water]
      additionalProperties: false
    JourneyRequest:
      type: object
      description: A trip to play out.
      properties:
        legs:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/WaterLegInput'}
            - {$ref: '#/components/schemas/LandLegInput'}
          minItems: 1
          maxItems: 1000
          description: Land legs use `party`, and water legs the boats.
        rule_set:
          anyOf:
          - {$ref: '#/components/schemas/RuleSetInput'}
          - type: string
            enum: [articles, classic, fifth]
          description: An id from `/v1/rule-sets`, or a `base` with what differs. The default is `articles`.
        pace: {type: string, maxLength: 200, description: One of the rule set's paces. It holds on land., default: normal}
        calendar:
          anyOf:
          - {$ref: '#/components/schemas/CalendarInput'}
          - type: string
            enum: [earth, twelve_moons, thirty_days, four_seasons]
          - {type: 'null'}
          description: An id from `/v1/calendars`, or your own.
        weather: {$ref: '#/components/schemas/SkyInput'}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        bearer_capacity_cn: {type: integer, minimum: 1, maximum: 1000000000, description: What one person can bear when the
            boat is carried., default: 1600}
        repair_crew: {type: integer, minimum: 0, maximum: 10000, description: Hands who mend each boat in each watch under
            strength 10., default: 1}
        exposed:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ExposedInput'}
            minItems: 0
            maxItems: 100
          - {type: 'null'}
          description: Who is on deck in a hurricane. Null for the named members.
        encounters:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/EncounterChecksInput'}
            minItems: 1
            maxItems: 1000
          - {$ref: '#/components/schemas/EncounterChecksInput'}
          - {type: 'null'}
          description: The same for all days, or a list by days since setting out whose last entry holds for the rest.
        party:
          type: array
          items: {$ref: '#/components/schemas/MemberInput'}
          minItems: 1
          maxItems: 100
          description: Who travels on land. The default is one walker at 12".
        boat:
          anyOf:
          - {$ref: '#/components/schemas/BoatInput'}
          - {type: 'null'}
        boats:
          type: array
          items: {$ref: '#/components/schemas/BoatInput'}
          minItems: 0
          maxItems: 200
          description: 'In place of `boat`: several that keep together.'
        seed:
          anyOf:
          - {type: integer, minimum: -9223372036854775808, maximum: 9223372036854775807}
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: The same seed gives the same dice and weather. An integer means its digits. Without one, one is made.
        hex_miles: {type: number, minimum: 0.25, maximum: 240, description: From one hex's centre to the next. A hex's moves
            scale with it; a crossing does not., default: 12}
        day:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          - {type: 'null'}
          description: The day of setting out; 1 by default. A `resume` has its own. A number, or a date by `calendar`.
        days:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000}
          - {type: 'null'}
          description: Stop after so many days.
        foul_weather:
          type: string
          enum: [shelter, press_on]
          description: What a boat does where it could shelter from the weather.
          default: shelter
        resume:
          anyOf:
          - {$ref: '#/components/schemas/ResumeInput'}
          - {type: 'null'}
        dice:
          type: object
          propertyNames:
            type: string
            enum: [stability, encounter, wind_direction, wind_strength, direction_change, strength_change, hull_damage, ship_water,
              sink, wreck, hurricane_turns, drift, exposure, save, blown_height, night_encounter, encounter_table, encounter_number,
              encounter_distance, lost, veer, forage, forage_found]
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 1000}
            minItems: 0
            maxItems: 10000
          maxProperties: 46
          description: Faces rolled at the table, by the roll's name. They are used in order, and the rest are rolled.
      required: [legs]
      additionalProperties: false
    Outcomes:
      type: object
      description: A figure for each way that a journey can stand.
      properties:
        underway: {type: number, description: Still travelling at the horizon.}
        arrived: {type: number}
        capsized: {type: number}
        sunk: {type: number}
        blown_off_course: {type: number}
        stuck: {type: number}
      required: [underway, arrived, capsized, sunk, blown_off_course, stuck]
    ArrivalDays:
      type: object
      description: Days since setting out, among the trials that arrive; null if none does. An outlook's first is today.
      properties:
        p10:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        p50:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        p90:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        mean:
          anyOf:
          - {type: number}
          - {type: 'null'}
      required: [p10, p50, p90, mean]
    ArrivedBy:
      type: object
      description: The chance of having arrived after so many days.
      properties:
        day: {type: integer, description: Days since setting out.}
        chance: {type: number}
        standard_error: {type: number}
      required: [day, chance, standard_error]
    StandardErrors:
      type: object
      description: How far the figures may be from those of endless trials.
      properties:
        outcomes: {$ref: '#/components/schemas/Outcomes'}
        mean_arrival_days:
          anyOf:
          - {type: number}
          - {type: 'null'}
      required: [outcomes, mean_arrival_days]
    Forecast:
      type: object
      description: The odds of a journey.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        trials: {type: integer}
        horizon_days: {type: integer, description: How many days each trial was allowed.}
        outcomes: {$ref: '#/components/schemas/Outcomes'}
        arrival_days: {$ref: '#/components/schemas/ArrivalDays'}
        arrived_by:
          type: array
          items: {$ref: '#/components/schemas/ArrivedBy'}
        standard_errors: {$ref: '#/components/schemas/StandardErrors'}
        on_time:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: The chance of arriving by the nightfall of `deadline`.
        certain: {type: boolean, description: 'Whether nothing could go otherwise, so that every trial is the same.'}
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        seed: {type: string}
        rolls:
          type: array
          items: {$ref: '#/components/schemas/Roll'}
          description: Every die rolled, in order; none in a forecast.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
        svg: {type: string, description: 'The picture, if asked for.'}
      required: [summary, steps, trials, horizon_days, outcomes, arrival_days, arrived_by, standard_errors, on_time, certain,
        rulings, seed, rolls]
    ForecastRequest:
      type: object
      description: A trip to play many times.
      properties:
        legs:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/WaterLegInput'}
            - {$ref: '#/components/schemas/LandLegInput'}
          minItems: 1
          maxItems: 1000
          description: Land legs use `party`, and water legs the boats.
        rule_set:
          anyOf:
          - {$ref: '#/components/schemas/RuleSetInput'}
          - type: string
            enum: [articles, classic, fifth]
          description: An id from `/v1/rule-sets`, or a `base` with what differs. The default is `articles`.
        pace: {type: string, maxLength: 200, description: One of the rule set's paces. It holds on land., default: normal}
        calendar:
          anyOf:
          - {$ref: '#/components/schemas/CalendarInput'}
          - type: string
            enum: [earth, twelve_moons, thirty_days, four_seasons]
          - {type: 'null'}
          description: An id from `/v1/calendars`, or your own.
        weather: {$ref: '#/components/schemas/SkyInput'}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        bearer_capacity_cn: {type: integer, minimum: 1, maximum: 1000000000, description: What one person can bear when the
            boat is carried., default: 1600}
        repair_crew: {type: integer, minimum: 0, maximum: 10000, description: Hands who mend each boat in each watch under
            strength 10., default: 1}
        exposed:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ExposedInput'}
            minItems: 0
            maxItems: 100
          - {type: 'null'}
          description: Who is on deck in a hurricane. Null for the named members.
        encounters:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/EncounterChecksInput'}
            minItems: 1
            maxItems: 1000
          - {$ref: '#/components/schemas/EncounterChecksInput'}
          - {type: 'null'}
          description: The same for all days, or a list by days since setting out whose last entry holds for the rest.
        party:
          type: array
          items: {$ref: '#/components/schemas/MemberInput'}
          minItems: 1
          maxItems: 100
          description: Who travels on land. The default is one walker at 12".
        boat:
          anyOf:
          - {$ref: '#/components/schemas/BoatInput'}
          - {type: 'null'}
        boats:
          type: array
          items: {$ref: '#/components/schemas/BoatInput'}
          minItems: 0
          maxItems: 200
          description: 'In place of `boat`: several that keep together.'
        seed:
          anyOf:
          - {type: integer, minimum: -9223372036854775808, maximum: 9223372036854775807}
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: The same seed gives the same dice and weather. An integer means its digits. Without one, one is made.
        hex_miles: {type: number, minimum: 0.25, maximum: 240, description: From one hex's centre to the next. A hex's moves
            scale with it; a crossing does not., default: 12}
        day:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          - {type: 'null'}
          description: The day of setting out; 1 by default. A `resume` has its own. A number, or a date by `calendar`.
        days:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000}
          - {type: 'null'}
          description: Stop after so many days.
        foul_weather:
          type: string
          enum: [shelter, press_on]
          description: What a boat does where it could shelter from the weather.
          default: shelter
        resume:
          anyOf:
          - {$ref: '#/components/schemas/ResumeInput'}
          - {type: 'null'}
        trials:
          anyOf:
          - {type: integer, minimum: 1, maximum: 100000}
          - {type: 'null'}
          description: The default is 10,000, or where each is played by the real day at least 200.
        known_days: {type: integer, minimum: 0, maximum: 1000, description: So many days from the first have the seed's own
            weather in every trial., default: 0}
        deadline:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          - {type: 'null'}
          description: The day by whose nightfall the party should arrive. A number, or a date by `calendar`.
        picture:
          anyOf:
          - type: string
            enum: [players]
          - {type: boolean}
          description: Adds the arrival chart as `svg`. With `players`, it holds only what they know.
      required: [legs]
      additionalProperties: false
    WeatherRisk:
      type: object
      description: What pressing on would risk today.
      properties:
        text: {type: string}
        capsize_chance: {type: number, description: That any boat capsizes.}
        water_chance: {type: number, description: That any ships water.}
        storm_strength:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The strongest storm still to come, at sea.
        has_shelter: {type: boolean, description: 'Without any, the party meets the weather whatever it is told.'}
        boats:
          type: array
          items: {type: integer}
          description: Indexes of those that would roll Stability, in the order of their dice.
      required: [text, capsize_chance, water_chance, storm_strength, has_shelter, boats]
    Note:
      type: object
      description: An entry of the hex key.
      properties:
        hex:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
        text: {type: string, description: For the game master alone.}
        players: {type: string, description: What the players are told on entering the hex.}
      required: [hex, text, players]
    Here:
      type: object
      description: Where the party truly is.
      properties:
        hex:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
        toward:
          anyOf:
          - type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
          - {type: 'null'}
        into_hex: {type: number}
        terrain: {type: string}
        names:
          type: array
          items: {type: string}
          description: Of `hex`, secret or not.
        notes:
          type: array
          items: {$ref: '#/components/schemas/Note'}
          description: Of `hex`.
        text: {type: string}
      required: [hex, toward, into_hex, terrain, names, notes, text]
    Sight:
      type: object
      description: What the players saw, at the hex where they believe it lies.
      properties:
        hex:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
        terrain: {type: string}
      required: [hex, terrain]
    PlayersHere:
      type: object
      description: Where the players believe that the party is. It is the truth unless they are lost.
      properties:
        hex:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
        toward:
          anyOf:
          - type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
          - {type: 'null'}
        into_hex: {type: number}
        text: {type: string}
        sights:
          type: array
          items: {$ref: '#/components/schemas/Sight'}
          description: 'With `seen`: the hexes of it to draw with this terrain, and with nothing else of the map''s.'
      required: [hex, toward, into_hex, text, sights]
    Today:
      type: object
      description: The present day.
      properties:
        day: {type: integer}
        date: {type: string}
        watch: {type: string, description: The present one.}
        time_of_day: {type: string, description: Such as `dawn` or `mid-morning`.}
        time_left: {type: number, description: The part of the day that is left.}
        time_left_text: {type: string}
        people: {type: integer, description: The head count. Each eats a ration at nightfall.}
        food_days:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The whole days that the rations last; null if they are not counted.
        rest_text:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: That a rest is due, or that a forced march has earned one.
        weather: {$ref: '#/components/schemas/DayWeather'}
        players_weather: {type: string, description: With nothing later than the present watch.}
      required: [day, date, watch, time_of_day, time_left, time_left_text, people, food_days, rest_text, weather, players_weather]
    Neighbour:
      type: object
      description: A step that the party might take, in fair weather. It includes any ford, turning back or forced rest.
      properties:
        direction: {type: string}
        hex:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
          description: The true one. Order a lost party's step by its `direction`.
        terrain: {type: string}
        names:
          type: array
          items: {type: string}
        road: {type: boolean}
        river:
          anyOf:
          - type: string
            enum: [upriver, downriver]
          - {type: 'null'}
        days:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: Of a step with no `by`. Null if there is an obstacle.
        by:
          anyOf:
          - type: string
            enum: [foot, boat]
          - {type: 'null'}
        foot_days:
          anyOf:
          - {type: number}
          - {type: 'null'}
        boat_days:
          anyOf:
          - {type: number}
          - {type: 'null'}
        manner: {type: string, description: 'Such as `by boat`, `carrying the boats` or `leaving the boats`.'}
        days_text:
          anyOf:
          - {type: string}
          - {type: 'null'}
        foot_text:
          anyOf:
          - {type: string}
          - {type: 'null'}
        boat_text:
          anyOf:
          - {type: string}
          - {type: 'null'}
        obstacle:
          anyOf:
          - {type: string}
          - {type: 'null'}
        text: {type: string}
      required: [direction, hex, terrain, names, road, river, days, by, foot_days, boat_days, manner, days_text, foot_text,
        boat_text, obstacle, text]
    Ahead:
      type: object
      description: The rest of the plan, as the party believes it, if nobody gets lost.
      properties:
        hexes:
          type: array
          items:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
        by:
          type: array
          items:
            type: string
            enum: [foot, boat]
        how:
          type: array
          items:
            type: string
            enum: [foot, carrying, boat, adrift]
        days:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: In fair weather. Null if the way is blocked, or is still to be found.
        days_text:
          anyOf:
          - {type: string}
          - {type: 'null'}
        leaves:
          type: array
          items: {type: string}
          description: 'The boats that it will leave behind: where, and with what aboard.'
        obstacle:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: What blocks it. `go_on` looks for another way.
        resting_until:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The dawn on which a rest that was cut short ends.
        pending:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: The rest or `spend` that `go_on` will finish, unless it has `end_rest`.
        text: {type: string}
      required: [hexes, by, how, days, days_text, leaves, obstacle, resting_until, pending, text]
    Passed:
      type: object
      description: A hex that was entered, and has a name, a secret or a note.
      properties:
        hex:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
        believed:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
          description: What the party took it for. It differs only if the party was lost.
        time: {type: number, description: The part of the day that was gone.}
        names:
          type: array
          items: {type: string}
          description: Secret or not.
        secrets:
          type: array
          items: {type: string}
        notes:
          type: array
          items: {$ref: '#/components/schemas/Note'}
        text: {type: string, description: 'When and where, for the game master.'}
      required: [hex, believed, time, names, secrets, notes, text]
    ExpeditionDay:
      type: object
      description: One day of an expedition, or the part of it that this order filled.
      properties:
        day: {type: integer}
        date: {type: string}
        moons:
          type: array
          items: {$ref: '#/components/schemas/MoonPhase'}
        summary: {type: string}
        players_summary: {type: string, description: What the characters know of it.}
        text: {type: string, description: '`summary` without the date.'}
        players_text: {type: string}
        weather: {$ref: '#/components/schemas/DayWeather'}
        miles: {type: number}
        sheltered: {type: boolean}
        encounter_rolls:
          type: array
          items: {type: integer}
          description: By day, and then by night.
        encounters: {type: integer}
        met:
          type: array
          items: {$ref: '#/components/schemas/Encounter'}
        stability_roll:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The first boat's that rolled.
        storms:
          type: array
          items: {$ref: '#/components/schemas/StormWatch'}
        on_deck:
          type: array
          items: {$ref: '#/components/schemas/Casualty'}
          description: What a hurricane did to those who were `exposed`.
        repaired: {type: integer, description: Hull points restored.}
        hull_damage: {type: integer, description: 'Damage not yet repaired, over all the boats.'}
        shipped_water: {type: boolean, description: Whether water is still aboard any.}
        boats:
          type: array
          items: {$ref: '#/components/schemas/BoatDay'}
        events:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic and the dice.
        camp: {$ref: '#/components/schemas/Here', description: Where that truly ends.}
        passed:
          type: array
          items: {$ref: '#/components/schemas/Passed'}
        players_notes:
          type: array
          items: {type: string}
          description: The `players` of the notes that were passed.
      required: [day, date, moons, summary, players_summary, text, players_text, weather, miles, sheltered, encounter_rolls,
        encounters, met, stability_roll, storms, on_deck, repaired, hull_damage, shipped_water, boats, events, camp, passed,
        players_notes]
    Expedition:
      type: object
      description: What came of an order.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        headline: {type: string, description: '`summary` without the start of the hex''s note, for a client that shows notes
            whole.'}
        players_summary: {type: string, description: What the characters know of it.}
        outcome:
          type: string
          enum: [underway, arrived, capsized, sunk, blown_off_course, stuck, encounter, place, no_food, waiting]
          description: '`arrived` means that the order is done, or that there was none.'
        state: {$ref: '#/components/schemas/StateInput', description: 'Send it with the next order. It holds no seed, but
            it is the game master''s.'}
        reason:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Why the party is stuck.
        risk:
          anyOf:
          - {$ref: '#/components/schemas/WeatherRisk'}
          - {type: 'null'}
          description: Why it is waiting.
        drift:
          anyOf:
          - {$ref: '#/components/schemas/Drift'}
          - {type: 'null'}
        capsized:
          type: array
          items: {type: integer}
          description: Indexes of the state's boats that capsized in this order.
        aboard:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Why the party cannot embark in the boats that are at hand.
        here: {$ref: '#/components/schemas/Here'}
        players: {$ref: '#/components/schemas/PlayersHere'}
        today: {$ref: '#/components/schemas/Today'}
        around:
          type: array
          items: {$ref: '#/components/schemas/Neighbour'}
        ahead: {$ref: '#/components/schemas/Ahead'}
        log:
          type: array
          items: {$ref: '#/components/schemas/ExpeditionDay'}
        seen:
          anyOf:
          - type: array
            items:
              type: array
              items: {type: integer}
              minItems: 2
              maxItems: 2
          - {type: 'null'}
          description: 'With `seen`: the hexes that the players have seen, as they believe.'
        trail:
          anyOf:
          - type: array
            items:
              type: array
              items: {type: integer}
              minItems: 2
              maxItems: 2
          - {type: 'null'}
          description: 'With `seen`: the hexes that they believe they have entered, run by run.'
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        seed: {type: string}
        rolls:
          type: array
          items: {$ref: '#/components/schemas/Roll'}
          description: Every die rolled, in order; none in a forecast.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
        svg: {type: string, description: 'The picture, if asked for.'}
      required: [summary, steps, headline, players_summary, outcome, state, reason, risk, drift, capsized, aboard, here, players,
        today, around, ahead, log, seen, trail, rulings, seed, rolls]
    HandPriceInput:
      type: object
      description: A price set by hand for walking into one hex.
      properties:
        hex:
          type: array
          items: {type: integer, minimum: -1000000, maximum: 1000000}
          minItems: 2
          maxItems: 2
        moves: {type: integer, minimum: 1, maximum: 100}
      required: [hex, moves]
      additionalProperties: false
    CurrentInput:
      type: object
      description: A current at sea.
      properties:
        toward:
          anyOf:
          - type: string
            enum: [N, NE, E, SE, S, SW, W, NW]
          - {type: integer, minimum: 0, maximum: 360}
          description: 'Where it flows to: a compass point, or degrees clockwise from north.'
        miles_per_day: {type: number, minimum: 0, maximum: 500}
        hexes:
          anyOf:
          - type: array
            items:
              type: array
              items: {type: integer, minimum: -1000000, maximum: 1000000}
              minItems: 2
              maxItems: 2
            minItems: 0
            maxItems: 250000
          - {type: 'null'}
          description: Where it runs. Without them, in all the sea.
      required: [toward, miles_per_day]
      additionalProperties: false
    NoteInput:
      type: object
      description: An entry of the hex key.
      properties:
        hex:
          type: array
          items: {type: integer, minimum: -1000000, maximum: 1000000}
          minItems: 2
          maxItems: 2
        text: {type: string, maxLength: 20000, description: For the game master alone., default: ''}
        players: {type: string, maxLength: 20000, description: What the players are told on entering the hex., default: ''}
      required: [hex]
      additionalProperties: false
    MapInput:
      type: object
      description: A hex map, as `/v1/maps` gives it. A hex is `[column, row]`.
      properties:
        rows:
          type: array
          items: {type: string}
          minItems: 1
          maxItems: 250000
          description: A character a hex, all rows the same length. A space is off the map.
        legend:
          type: object
          propertyNames: {type: string, maxLength: 200, pattern: '^(?:[^ ])$'}
          additionalProperties:
            anyOf:
            - type: string
              enum: [open, fields, water, hills, scrub, barren, tundra, desert, forest, heavy_forest, jungle, swamp, mountains,
                sea, off_map]
            - {type: string, description: A terrain of the request's own `rule_set`.}
          maxProperties: 1000
          description: Each character's terrain. `water` is lake; `off_map` too.
        layout:
          type: string
          enum: [even-q, odd-q, even-r, odd-r]
          description: Which columns are lowered (q), or which rows are pushed right (r).
          default: even-q
        origin:
          type: array
          items: {type: integer, minimum: -1000000, maximum: 1000000}
          minItems: 2
          maxItems: 2
          description: The hex of the first character of the first row.
        roads:
          type: array
          items:
            type: array
            items:
              type: array
              items: {type: integer, minimum: -1000000, maximum: 1000000}
              minItems: 2
              maxItems: 2
            minItems: 1
            maxItems: 250000
          minItems: 0
          maxItems: 250000
        rivers:
          type: array
          items:
            type: array
            items:
              type: array
              items: {type: integer, minimum: -1000000, maximum: 1000000}
              minItems: 2
              maxItems: 2
            minItems: 1
            maxItems: 250000
          minItems: 0
          maxItems: 250000
          description: Through hex centres, from source to mouth.
        river_edges:
          type: array
          items:
            type: array
            items:
              type: array
              items: {type: integer, minimum: -1000000, maximum: 1000000}
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          minItems: 0
          maxItems: 250000
          description: Pairs of neighbours with a river between them.
        bridges:
          type: array
          items:
            type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          minItems: 0
          maxItems: 250000
        roads_bridge_rivers: {type: boolean, description: Whether a step along a road never pays for a crossing., default: false}
        labels:
          type: object
          propertyNames: {type: string, maxLength: 200}
          additionalProperties:
            type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          maxProperties: 50000
          description: Place names. A hex may have several.
        secrets:
          type: object
          propertyNames: {type: string, maxLength: 200}
          additionalProperties:
            type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          maxProperties: 50000
          description: Names that only the game master sees.
        prices:
          type: array
          items: {$ref: '#/components/schemas/HandPriceInput'}
          minItems: 0
          maxItems: 10000
        hex_miles: {type: number, minimum: 0.25, maximum: 240, description: From one hex's centre to the next. A hex's moves
            scale with it; a crossing does not., default: 12}
        secret_hexes:
          type: array
          items:
            type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          minItems: 0
          maxItems: 250000
          description: Hexes that players do not see until they enter them.
        currents:
          type: array
          items: {$ref: '#/components/schemas/CurrentInput'}
          minItems: 0
          maxItems: 100
          description: Where two cover a hex, the later one holds.
        notes:
          type: array
          items: {$ref: '#/components/schemas/NoteInput'}
          minItems: 0
          maxItems: 20000
          description: The hex key. A hex may have several.
      required: [rows, legend]
      additionalProperties: false
    StateInput:
      type: object
      description: A party at one moment. To begin, only `hex` is needed. It may be edited by hand.
      properties:
        hex:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - anyOf:
            - {type: integer, minimum: 0, maximum: 9999}
            - {type: string, maxLength: 200}
          description: A name, a number such as "0203", or `[column, row]`.
        version: {type: integer, minimum: 1, maximum: 1, default: 1}
        name:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: Parties with different names share the weather, and have their own dice.
        day:
          anyOf:
          - {type: integer, minimum: 1, maximum: 20000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          description: A number, or a date by `calendar`.
          default: 1
        time:
          anyOf:
          - {type: string, pattern: '^\d{1,15}(/[1-9]\d{0,14}|\.\d{1,15})?$'}
          - {type: number, minimum: 0, exclusiveMaximum: 1}
          description: The part of the day that is gone.
          default: 0
        days_taken: {type: integer, minimum: 0, maximum: 20000000, description: Nights since setting out., default: 0}
        toward:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - {type: 'null'}
          description: The neighbour that the party is part-way into.
        into_hex:
          anyOf:
          - {type: string, pattern: '^\d{1,15}(/[1-9]\d{0,14}|\.\d{1,15})?$'}
          - {type: number, minimum: 0, exclusiveMaximum: 1}
          description: How far into it.
          default: 0
        by:
          anyOf:
          - type: string
            enum: [foot, boat]
          - {type: 'null'}
          description: How the party last moved.
        came_from:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - {type: 'null'}
          description: The hex before this one. Going back to it crosses no river.
        ford_left:
          anyOf:
          - {type: string, pattern: '^\d{1,15}(/[1-9]\d{0,14}|\.\d{1,15})?$'}
          - {type: number, minimum: 0, exclusiveMaximum: 1000}
          description: How much of this hex's ford is still to be paid by those who walk on.
          default: 0
        lost:
          anyOf:
          - allOf:
            - {$ref: '#/components/schemas/LostInput'}
          - {type: 'null'}
          description: Null while the party knows where it is. `hex` is always the truth.
        guide: {type: boolean, description: 'With a guide, nobody gets lost.', default: false}
        survival: {type: integer, minimum: -20, maximum: 50, description: Added to the d20 where a chance is a DC., default: 0}
        party:
          type: array
          items: {$ref: '#/components/schemas/MemberInput'}
          minItems: 1
          maxItems: 100
          description: Who travels on land. The default is one walker at 12".
        boats:
          type: array
          items: {$ref: '#/components/schemas/CraftInput'}
          minItems: 0
          maxItems: 200
        rations:
          anyOf:
          - {type: integer, minimum: 0, maximum: 1000000000}
          - {type: 'null'}
          description: Person-days of food; null for not counted.
        people:
          anyOf:
          - {type: integer, minimum: 0, maximum: 8000000}
          - {type: 'null'}
          description: The head count. Null for the members or the boats' crews, whichever are more.
        counted:
          anyOf:
          - {type: integer, minimum: 0, maximum: 8000000}
          - {type: 'null'}
          description: What members or crews came to in the last reply. More of them raise `people`.
        rest_until:
          anyOf:
          - {type: integer, minimum: 1, maximum: 30000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          - {type: 'null'}
          description: The dawn on which a rest that was cut short ends. A number, or a date by `calendar`.
        lodged: {type: boolean, description: Whether that rest has bed and board., default: false}
        spend_left:
          anyOf:
          - {type: string, pattern: '^\d{1,15}(/[1-9]\d{0,14}|\.\d{1,15})?$'}
          - {type: number, minimum: 0, exclusiveMaximum: 241}
          description: The days that are left of a `spend` that was cut short.
          default: 0
        doing:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: What they are spent on.
        marched: {type: boolean, description: Whether the party has walked today., default: false}
        days_marched: {type: integer, minimum: 0, maximum: 20000000, description: How many days running it walked before today.,
          default: 0}
        rest_owed: {type: integer, minimum: 0, maximum: 1000, description: The days of rest that a forced march has earned.
            They begin on the next dawn., default: 0}
        faced:
          type: array
          items:
            type: string
            enum: [lost, stability, dawn, midday, evening]
          minItems: 0
          maxItems: 5
          description: 'What has been rolled for today: `lost`, `stability`, a storm''s watch.'
        plan:
          anyOf:
          - {$ref: '#/components/schemas/PlanInput'}
          - {type: 'null'}
        trail:
          anyOf:
          - type: array
            items:
              type: array
              items: {type: integer, minimum: -1000000, maximum: 1000000}
              minItems: 2
              maxItems: 2
            minItems: 0
            maxItems: 250000
          - {type: string, maxLength: 250000, pattern: '^(-?\d{1,7}\.-?\d{1,7}:[1-6]*( -?\d{1,7}\.-?\d{1,7}:[1-6]*)*)?$'}
          description: 'The hexes entered: each run is a hex, then the side that each step left by. A list of hexes is taken
            too.'
          default: ''
        revealed:
          type: array
          items: {type: string, maxLength: 200}
          minItems: 0
          maxItems: 50000
          description: The names that the players know.
      required: [hex]
      additionalProperties: false
    OrderInput:
      type: object
      description: One of `step`, `go`, `go_on`, `rest` and `spend`.
      properties:
        step:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - anyOf:
            - {type: integer, minimum: 0, maximum: 9999}
            - {type: string, maxLength: 200}
          - {type: 'null'}
          description: 'Into a neighbour: a compass point, or the hex. Its own hex turns a party back.'
        by:
          anyOf:
          - type: string
            enum: [foot, boat]
          - {type: 'null'}
          description: Holds a step, or the whole of a `go`, to one of these.
        leave_boats: {type: boolean, description: 'For a step or a `go`: leaves the boats where the party stands.', default: false}
        go:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - anyOf:
            - {type: integer, minimum: 0, maximum: 9999}
            - {type: string, maxLength: 200}
          - {type: 'null'}
          description: A name, a number such as "0203", or `[column, row]`.
        via:
          type: array
          items:
            anyOf:
            - type: array
              items: {type: integer, minimum: -1000000, maximum: 1000000}
              minItems: 2
              maxItems: 2
            - anyOf:
              - {type: integer, minimum: 0, maximum: 9999}
              - {type: string, maxLength: 200}
            description: A name, a number such as "0203", or `[column, row]`.
          minItems: 0
          maxItems: 25
          description: Places to pass through, in order.
        way:
          anyOf:
          - type: string
            enum: [land, coast, open_sea]
          - {type: 'null'}
          description: 'For `go`: `land` keeps off the sea, and `coast` off the open sea.'
        surely: {type: boolean, description: 'For `go`: prefers roads and rivers to ground on which the party may get lost.',
          default: false}
        go_on: {type: boolean, description: 'Carry on with a rest or a `spend` that was cut short, or else with the plan.',
          default: false}
        end_rest: {type: boolean, description: 'For `go_on`: gives up that rest or `spend`, and carries on with the plan.',
          default: false}
        rest:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000}
          - {type: 'null'}
          description: Stay until so many dawns from now.
        lodged: {type: boolean, description: 'For `rest`: with no encounter checks, and no rations eaten.', default: false}
        spend:
          anyOf:
          - {type: number, minimum: 0.1, maximum: 240}
          - {type: 'null'}
          description: Stay for so many hours of the rule set's day.
        doing:
          anyOf:
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: 'For `spend`: such as ''searching the ruin''.'
      required: []
      additionalProperties: false
    ExpeditionRequest:
      type: object
      description: A map, a party on it, and an order.
      properties:
        map: {$ref: '#/components/schemas/MapInput'}
        state: {$ref: '#/components/schemas/StateInput'}
        rule_set:
          anyOf:
          - {$ref: '#/components/schemas/RuleSetInput'}
          - type: string
            enum: [articles, classic, fifth]
          description: An id from `/v1/rule-sets`, or a `base` with what differs. The default is `articles`.
        pace: {type: string, maxLength: 200, description: One of the rule set's paces. It holds on land., default: normal}
        calendar:
          anyOf:
          - {$ref: '#/components/schemas/CalendarInput'}
          - type: string
            enum: [earth, twelve_moons, thirty_days, four_seasons]
          - {type: 'null'}
          description: An id from `/v1/calendars`, or your own.
        weather: {$ref: '#/components/schemas/SkyInput'}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        bearer_capacity_cn: {type: integer, minimum: 1, maximum: 1000000000, description: What one person can bear when the
            boat is carried., default: 1600}
        repair_crew: {type: integer, minimum: 0, maximum: 10000, description: Hands who mend each boat in each watch under
            strength 10., default: 1}
        exposed:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ExposedInput'}
            minItems: 0
            maxItems: 100
          - {type: 'null'}
          description: Who is on deck in a hurricane. Null for the named members.
        encounters:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/EncounterChecksInput'}
            minItems: 1
            maxItems: 1000
          - {$ref: '#/components/schemas/EncounterChecksInput'}
          - {type: 'null'}
          description: The same for all days, or a list by days since setting out whose last entry holds for the rest.
        seed:
          anyOf:
          - {type: integer, minimum: -9223372036854775808, maximum: 9223372036854775807}
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: The same seed gives the same dice and weather. An integer means its digits. Without one, one is made.
        dice:
          type: object
          propertyNames:
            type: string
            enum: [stability, encounter, wind_direction, wind_strength, direction_change, strength_change, hull_damage, ship_water,
              sink, wreck, hurricane_turns, drift, exposure, save, blown_height, night_encounter, encounter_table, encounter_number,
              encounter_distance, lost, veer, forage, forage_found]
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 1000}
            minItems: 0
            maxItems: 10000
          maxProperties: 46
          description: Faces rolled at the table, by the roll's name. They are used in order, and the rest are rolled.
        order:
          anyOf:
          - {$ref: '#/components/schemas/OrderInput'}
          - {type: 'null'}
        days:
          anyOf:
          - {type: integer, minimum: 0, maximum: 1000}
          - {type: 'null'}
          description: Stop at so many dawns from now. With 0 the order is planned, and not begun.
        foul_weather:
          type: string
          enum: [shelter, press_on, ask]
          description: '`ask` stops before a risk, with its odds.'
          default: shelter
        open_sea: {type: boolean, description: 'Lets a riverboat''s route leave the coast, even where there is another way.',
          default: false}
        stop_at:
          anyOf:
          - type: array
            items:
              type: string
              enum: [encounter, place, no_food]
            minItems: 0
            maxItems: 6
          - {type: 'null'}
          description: What stops any order. Without it, an encounter stops a `go`.
        forage: {type: boolean, description: 'Whether the party looks for food on each day ashore, if the rule set allows
            it.', default: false}
        seen: {type: boolean, description: 'Adds the hexes that the players have seen, and those entered.', default: false}
        picture:
          anyOf:
          - type: string
            enum: [players]
          - {type: boolean}
          description: Adds the map as `svg`. With `players`, it holds only what they know.
      required: [map, state]
      additionalProperties: false
    Reached:
      type: object
      description: A hex within reach.
      properties:
        hex:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
        days: {type: number, description: 'From now, in fair weather.'}
      required: [hex, days]
    ReachedPlace:
      type: object
      description: A named place within reach.
      properties:
        name: {type: string}
        hex:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
        days: {type: number}
        days_text: {type: string}
        secret: {type: boolean}
      required: [name, hex, days, days_text, secret]
    Reach:
      type: object
      description: Where a party can get to. Both lists begin with the nearest.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        hexes:
          type: array
          items: {$ref: '#/components/schemas/Reached'}
        places:
          type: array
          items: {$ref: '#/components/schemas/ReachedPlace'}
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        seed: {type: string}
        rolls:
          type: array
          items: {$ref: '#/components/schemas/Roll'}
          description: Every die rolled, in order; none in a forecast.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
        svg: {type: string, description: 'The picture, if asked for.'}
      required: [summary, steps, hexes, places, rulings, seed, rolls]
    ReachRequest:
      type: object
      description: An expedition's request. Its order is not used.
      properties:
        map: {$ref: '#/components/schemas/MapInput'}
        state: {$ref: '#/components/schemas/StateInput'}
        rule_set:
          anyOf:
          - {$ref: '#/components/schemas/RuleSetInput'}
          - type: string
            enum: [articles, classic, fifth]
          description: An id from `/v1/rule-sets`, or a `base` with what differs. The default is `articles`.
        pace: {type: string, maxLength: 200, description: One of the rule set's paces. It holds on land., default: normal}
        calendar:
          anyOf:
          - {$ref: '#/components/schemas/CalendarInput'}
          - type: string
            enum: [earth, twelve_moons, thirty_days, four_seasons]
          - {type: 'null'}
          description: An id from `/v1/calendars`, or your own.
        weather: {$ref: '#/components/schemas/SkyInput'}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        bearer_capacity_cn: {type: integer, minimum: 1, maximum: 1000000000, description: What one person can bear when the
            boat is carried., default: 1600}
        repair_crew: {type: integer, minimum: 0, maximum: 10000, description: Hands who mend each boat in each watch under
            strength 10., default: 1}
        exposed:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ExposedInput'}
            minItems: 0
            maxItems: 100
          - {type: 'null'}
          description: Who is on deck in a hurricane. Null for the named members.
        encounters:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/EncounterChecksInput'}
            minItems: 1
            maxItems: 1000
          - {$ref: '#/components/schemas/EncounterChecksInput'}
          - {type: 'null'}
          description: The same for all days, or a list by days since setting out whose last entry holds for the rest.
        seed:
          anyOf:
          - {type: integer, minimum: -9223372036854775808, maximum: 9223372036854775807}
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: The same seed gives the same dice and weather. An integer means its digits. Without one, one is made.
        dice:
          type: object
          propertyNames:
            type: string
            enum: [stability, encounter, wind_direction, wind_strength, direction_change, strength_change, hull_damage, ship_water,
              sink, wreck, hurricane_turns, drift, exposure, save, blown_height, night_encounter, encounter_table, encounter_number,
              encounter_distance, lost, veer, forage, forage_found]
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 1000}
            minItems: 0
            maxItems: 10000
          maxProperties: 46
          description: Faces rolled at the table, by the roll's name. They are used in order, and the rest are rolled.
        order:
          anyOf:
          - {$ref: '#/components/schemas/OrderInput'}
          - {type: 'null'}
        days: {type: number, minimum: 0, maximum: 1000, description: How far to look., default: 1}
        foul_weather:
          type: string
          enum: [shelter, press_on, ask]
          description: '`ask` stops before a risk, with its odds.'
          default: shelter
        open_sea: {type: boolean, description: 'Lets a riverboat''s route leave the coast, even where there is another way.',
          default: false}
        stop_at:
          anyOf:
          - type: array
            items:
              type: string
              enum: [encounter, place, no_food]
            minItems: 0
            maxItems: 6
          - {type: 'null'}
          description: What stops any order. Without it, an encounter stops a `go`.
        forage: {type: boolean, description: 'Whether the party looks for food on each day ashore, if the rule set allows
            it.', default: false}
        seen: {type: boolean, description: 'Adds the hexes that the players have seen, and those entered.'}
        picture:
          anyOf:
          - type: string
            enum: [players]
          - {type: boolean}
          description: Adds the reach in bands by day as `svg`. With `players`, it holds only what they know.
      required: [map, state]
      additionalProperties: false
    Departure:
      type: object
      description: Waiting where the party is, and leaving on this day. Days and rations count from today.
      properties:
        outcomes: {$ref: '#/components/schemas/Outcomes'}
        arrival_days: {$ref: '#/components/schemas/ArrivalDays'}
        on_time:
          anyOf:
          - {type: number}
          - {type: 'null'}
        rations_needed:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        encounters: {type: number, description: How many to expect.}
        summary: {type: string}
        day: {type: integer}
        date: {type: string}
      required: [outcomes, arrival_days, on_time, rations_needed, encounters, summary, day, date]
    WayOutlook:
      type: object
      description: One way to the goal.
      properties:
        outcomes: {$ref: '#/components/schemas/Outcomes'}
        arrival_days: {$ref: '#/components/schemas/ArrivalDays'}
        on_time:
          anyOf:
          - {type: number}
          - {type: 'null'}
        rations_needed:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        encounters: {type: number, description: How many to expect.}
        summary: {type: string}
        name: {type: string, description: Such as `by the coast` or `on foot`.}
        way:
          type: string
          enum: [land, coast, open_sea]
        order: {$ref: '#/components/schemas/OrderInput', description: The order that takes it.}
        foul_weather:
          type: string
          enum: [shelter, press_on]
          description: What goes with that order.
        hexes:
          type: array
          items:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
        how:
          type: array
          items:
            type: string
            enum: [foot, carrying, boat, adrift]
        leaves:
          type: array
          items: {type: string}
          description: 'The boats that it leaves behind: where, and with what aboard.'
        fair_days: {type: number}
        fair_text: {type: string}
        departures:
          type: array
          items: {$ref: '#/components/schemas/Departure'}
      required: [outcomes, arrival_days, on_time, rations_needed, encounters, summary, name, way, order, foul_weather, hexes,
        how, leaves, fair_days, fair_text, departures]
    Outlook:
      type: object
      description: The odds of an order.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        trials: {type: integer}
        horizon_days: {type: integer, description: How many days each trial was allowed.}
        outcomes: {$ref: '#/components/schemas/Outcomes'}
        arrival_days: {$ref: '#/components/schemas/ArrivalDays'}
        arrived_by:
          type: array
          items: {$ref: '#/components/schemas/ArrivedBy'}
        standard_errors: {$ref: '#/components/schemas/StandardErrors'}
        on_time:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: The chance of arriving by the nightfall of `deadline`.
        certain: {type: boolean, description: 'Whether nothing could go otherwise, so that every trial is the same.'}
        rations_needed:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Enough for nine in ten of the trials that arrive, after any foraging.
        encounters: {type: number, description: How many to expect.}
        found: {type: boolean, description: Whether there is a way.}
        hexes:
          type: array
          items:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
        how:
          type: array
          items:
            type: string
            enum: [foot, carrying, boat, adrift]
        leaves:
          type: array
          items: {type: string}
        fair_days:
          anyOf:
          - {type: number}
          - {type: 'null'}
        departures:
          type: array
          items: {$ref: '#/components/schemas/Departure'}
        ways:
          type: array
          items: {$ref: '#/components/schemas/WayOutlook'}
          description: Empty unless another way, or another answer to foul weather, is worth weighing.
        advice:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Which way and which day are best, and what the others trade.
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        seed: {type: string}
        rolls:
          type: array
          items: {$ref: '#/components/schemas/Roll'}
          description: Every die rolled, in order; none in a forecast.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
        svg: {type: string, description: 'The picture, if asked for.'}
      required: [summary, steps, trials, horizon_days, outcomes, arrival_days, arrived_by, standard_errors, on_time, certain,
        rations_needed, encounters, found, hexes, how, leaves, fair_days, departures, ways, advice, rulings, seed, rolls]
    OutlookRequest:
      type: object
      description: An expedition's request, and what to ask of it.
      properties:
        map: {$ref: '#/components/schemas/MapInput'}
        state: {$ref: '#/components/schemas/StateInput'}
        rule_set:
          anyOf:
          - {$ref: '#/components/schemas/RuleSetInput'}
          - type: string
            enum: [articles, classic, fifth]
          description: An id from `/v1/rule-sets`, or a `base` with what differs. The default is `articles`.
        pace: {type: string, maxLength: 200, description: One of the rule set's paces. It holds on land., default: normal}
        calendar:
          anyOf:
          - {$ref: '#/components/schemas/CalendarInput'}
          - type: string
            enum: [earth, twelve_moons, thirty_days, four_seasons]
          - {type: 'null'}
          description: An id from `/v1/calendars`, or your own.
        weather: {$ref: '#/components/schemas/SkyInput'}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        bearer_capacity_cn: {type: integer, minimum: 1, maximum: 1000000000, description: What one person can bear when the
            boat is carried., default: 1600}
        repair_crew: {type: integer, minimum: 0, maximum: 10000, description: Hands who mend each boat in each watch under
            strength 10., default: 1}
        exposed:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/ExposedInput'}
            minItems: 0
            maxItems: 100
          - {type: 'null'}
          description: Who is on deck in a hurricane. Null for the named members.
        encounters:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/EncounterChecksInput'}
            minItems: 1
            maxItems: 1000
          - {$ref: '#/components/schemas/EncounterChecksInput'}
          - {type: 'null'}
          description: The same for all days, or a list by days since setting out whose last entry holds for the rest.
        seed:
          anyOf:
          - {type: integer, minimum: -9223372036854775808, maximum: 9223372036854775807}
          - {type: string, maxLength: 200}
          - {type: 'null'}
          description: The same seed gives the same dice and weather. An integer means its digits. Without one, one is made.
        dice:
          type: object
          propertyNames:
            type: string
            enum: [stability, encounter, wind_direction, wind_strength, direction_change, strength_change, hull_damage, ship_water,
              sink, wreck, hurricane_turns, drift, exposure, save, blown_height, night_encounter, encounter_table, encounter_number,
              encounter_distance, lost, veer, forage, forage_found]
          additionalProperties:
            type: array
            items: {type: integer, minimum: 1, maximum: 1000}
            minItems: 0
            maxItems: 10000
          maxProperties: 46
          description: Faces rolled at the table, by the roll's name. They are used in order, and the rest are rolled.
        order:
          anyOf:
          - {$ref: '#/components/schemas/OrderInput'}
          - {type: 'null'}
        days:
          anyOf:
          - {type: integer, minimum: 1, maximum: 1000}
          - {type: 'null'}
          description: How long each trial may run.
        foul_weather:
          type: string
          enum: [shelter, press_on, ask]
          description: '`ask` stops before a risk, with its odds.'
          default: shelter
        open_sea: {type: boolean, description: 'Lets a riverboat''s route leave the coast, even where there is another way.',
          default: false}
        stop_at:
          anyOf:
          - type: array
            items:
              type: string
              enum: [encounter, place, no_food]
            minItems: 0
            maxItems: 6
          - {type: 'null'}
          description: What stops any order. Without it, an encounter stops a `go`.
        forage: {type: boolean, description: 'Whether the party looks for food on each day ashore, if the rule set allows
            it.', default: false}
        seen: {type: boolean, description: 'Adds the hexes that the players have seen, and those entered.'}
        picture:
          anyOf:
          - type: string
            enum: [players]
          - {type: boolean}
          description: Adds the arrival chart as `svg`. With `players`, it holds only what they know.
        known_days: {type: integer, minimum: 0, maximum: 1000, description: So many days from today have the seed's own weather
            in every trial., default: 1}
        deadline:
          anyOf:
          - {type: integer, minimum: 1, maximum: 10000000}
          - {type: string, maxLength: 200}
          - {$ref: '#/components/schemas/DateInput'}
          - {type: 'null'}
          description: The day by whose nightfall the party should arrive. A number, or a date by `calendar`.
        leave_within: {type: integer, minimum: 0, maximum: 30, description: 'Compares leaving on each of so many days, from
            today.', default: 0}
        trials:
          anyOf:
          - {type: integer, minimum: 1, maximum: 100000}
          - {type: 'null'}
          description: The default is 10,000 for a short trip; for long or many, at least 200.
      required: [map, state]
      additionalProperties: false
    HandPrice:
      type: object
      description: The moves that it takes to walk into a hex, in place of its terrain's, road's and ford's.
      properties:
        hex:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
        moves: {type: integer}
      required: [hex, moves]
    Current:
      type: object
      description: A current at sea. A step gains the part of it that lies along its heading.
      properties:
        toward:
          anyOf:
          - {type: string}
          - {type: integer}
          description: 'Where it flows to: a compass point, or degrees clockwise from north.'
        miles_per_day: {type: number}
        hexes:
          anyOf:
          - type: array
            items:
              type: array
              items: {type: integer}
              minItems: 2
              maxItems: 2
          - {type: 'null'}
          description: Where it runs. Without them, in all the sea.
      required: [toward, miles_per_day, hexes]
    HexMap:
      type: object
      description: A hex map. A hex is `[column, row]`.
      properties:
        rows:
          type: array
          items: {type: string}
          description: A character a hex, all rows the same length. A space is off the map.
        legend:
          type: object
          additionalProperties: {type: string}
          description: Each character's terrain. `water` is lake; `off_map` too.
        layout:
          type: string
          enum: [even-q, odd-q, even-r, odd-r]
          description: Which columns are lowered (q), or which rows are pushed right (r).
        origin:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
          description: The hex of the first character of the first row.
        roads:
          type: array
          items:
            type: array
            items:
              type: array
              items: {type: integer}
              minItems: 2
              maxItems: 2
        rivers:
          type: array
          items:
            type: array
            items:
              type: array
              items: {type: integer}
              minItems: 2
              maxItems: 2
          description: Through hex centres, from source to mouth.
        river_edges:
          type: array
          items:
            type: array
            items:
              type: array
              items: {type: integer}
              minItems: 2
              maxItems: 2
          description: Pairs of neighbours with a river between them.
        bridges:
          type: array
          items:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
        roads_bridge_rivers: {type: boolean, description: Whether a step along a road never pays for a crossing.}
        labels:
          type: object
          additionalProperties:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
          description: Place names. A hex may have several.
        secrets:
          type: object
          additionalProperties:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
          description: Names that only the game master sees.
        prices:
          type: array
          items: {$ref: '#/components/schemas/HandPrice'}
        hex_miles: {type: number, description: From one hex's centre to the next.}
        secret_hexes:
          type: array
          items:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
          description: Hexes that players do not see until they enter them.
        currents:
          type: array
          items: {$ref: '#/components/schemas/Current'}
          description: Where two cover a hex, the later one holds.
        notes:
          type: array
          items: {$ref: '#/components/schemas/Note'}
          description: The hex key. A hex may have several.
      required: [rows, legend, layout, origin, roads, rivers, river_edges, bridges, roads_bridge_rivers, labels, secrets,
        prices, hex_miles, secret_hexes, currents, notes]
    LookalikeGroup:
      type: object
      description: Hexes that look alike.
      properties:
        key: {type: string, description: Their character in the map's `rows` and `legend`.}
        hexes: {type: integer}
        typical:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
        colour: {type: string, description: 'The typical hex''s, as `#rrggbb`.'}
        unsure: {type: boolean, description: 'Neither its colour nor its symbol says what it is, so ask before keeping the
            guess.'}
      required: [key, hexes, typical, colour, unsure]
    PictureGrid:
      type: object
      description: Where the map lies on the picture, in its pixels once its rotation tag is applied. Y runs downward.
      properties:
        centre:
          type: array
          items: {type: number}
          minItems: 2
          maxItems: 2
          description: Of the map's `origin` hex.
        pitch:
          type: array
          items: {type: number}
          minItems: 2
          maxItems: 2
          description: From one column to the next, and from one row to the next.
        tilt_degrees: {type: number, description: How far the grid is turned clockwise about `centre`.}
        picture_size:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
          description: Width and height.
      required: [centre, pitch, tilt_degrees, picture_size]
    ImportedMap:
      type: object
      description: A map read from a file. The service keeps nothing, so save `map`.
      properties:
        summary: {type: string}
        format:
          type: string
          enum: [text-mapper, worldographer, csv, picture, json]
        map: {$ref: '#/components/schemas/HexMap'}
        terrain_words:
          type: object
          additionalProperties: {type: string}
          description: 'Each word met, and how it was read: a terrain, `colour`, `feature`, `off_map` or `unknown`.'
        unknown_hexes:
          type: array
          items:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
          description: Up to 1,000 of the hexes that had no known word, and were read as open.
        warnings:
          type: array
          items: {type: string}
        choices:
          type: array
          items: {$ref: '#/components/schemas/Choice'}
          description: What was assumed, and what else could be chosen.
        groups:
          anyOf:
          - type: array
            items: {$ref: '#/components/schemas/LookalikeGroup'}
          - {type: 'null'}
          description: A picture's, largest first. Each one's terrain in the `legend` is a guess.
        grid:
          anyOf:
          - {$ref: '#/components/schemas/PictureGrid'}
          - {type: 'null'}
          description: Where the map lies on a picture.
      required: [summary, format, map, terrain_words, unknown_hexes, warnings, choices, groups, grid]
    NamesCell:
      type: object
      description: What some text names.
      properties:
        labels:
          type: array
          items: {type: string}
        secrets:
          type: array
          items: {type: string}
        note: {type: string, description: 'For the game master: the whole text, if it says more than its names.'}
      required: [labels, secrets, note]
    NamesRequest:
      type: object
      description: Text, as it was typed.
      properties:
        text: {type: string, maxLength: 200}
      required: [text]
      additionalProperties: false
    LandLeg:
      type: object
      description: Some hexes of land, all alike.
      properties:
        hexes: {type: integer}
        label:
          anyOf:
          - {type: string}
          - {type: 'null'}
        hex_miles:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: From one hex's centre to the next; null for the request's.
        terrain: {type: string}
        road: {type: boolean}
        along_river: {type: boolean}
        river_crossings: {type: integer}
        bridge: {type: boolean}
        moves:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        without_boat: {type: boolean, description: 'The boat stays where it is, and any later water leg starts from there.'}
        carrying: {type: boolean, description: 'The party bears its boats, at half speed.'}
      required: [hexes, label, hex_miles, terrain, road, along_river, river_crossings, bridge, moves, without_boat, carrying]
    WaterLeg:
      type: object
      description: Some hexes of water, all alike.
      properties:
        hexes: {type: integer}
        label:
          anyOf:
          - {type: string}
          - {type: 'null'}
        hex_miles:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: From one hex's centre to the next; null for the request's.
        water:
          type: string
          enum: [lake, upriver, downriver, sea]
        heading:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        current_miles_per_day: {type: number}
        open_sea: {type: boolean, description: 'At sea: there is no coast on which a riverboat could shelter.'}
        from_shore: {type: boolean, description: 'At sea: the leg begins where the vessel can wait. After land it always does.'}
      required: [hexes, label, hex_miles, water, heading, current_miles_per_day, open_sea, from_shore]
    Camp:
      type: object
      description: Where a night is spent, in fair weather.
      properties:
        night: {type: integer}
        step: {type: integer, description: The index in `hexes` of the last hex fully entered.}
        into_next: {type: number, description: 'How much of the next hex is crossed, from 0.'}
      required: [night, step, into_next]
    Route:
      type: object
      description: The quickest way, if there is one.
      properties:
        summary: {type: string, description: 'The verdict, in one plain sentence.'}
        steps:
          type: array
          items: {$ref: '#/components/schemas/Step'}
          description: The arithmetic.
        found: {type: boolean}
        days:
          anyOf:
          - {type: number}
          - {type: 'null'}
          description: In fair weather inland and at the mean speed at sea, with any forced rests.
        miles:
          anyOf:
          - {type: number}
          - {type: 'null'}
        hexes:
          type: array
          items:
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
          description: Every hex in order, the start included.
        legs:
          type: array
          items:
            anyOf:
            - {$ref: '#/components/schemas/LandLeg'}
            - {$ref: '#/components/schemas/WaterLeg'}
          description: Ready for journeys and forecasts.
        camps:
          type: array
          items: {$ref: '#/components/schemas/Camp'}
          description: The first 1,000 nights.
        obstacle:
          anyOf:
          - type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
          - {type: 'null'}
          description: 'With no route: a hex that is in the way.'
        rulings:
          type: array
          items: {type: string}
          description: The ids of the rulings that decided something.
        chat: {type: string, description: 'The game master''s card, if `chat` was given.'}
        chat_players: {type: string, description: 'The players'' card: only what the characters know.'}
        svg: {type: string, description: 'The picture, if asked for.'}
      required: [summary, steps, found, days, miles, hexes, legs, camps, obstacle, rulings]
    RouteRequest:
      type: object
      description: A map, two places on it, and who travels.
      properties:
        map: {$ref: '#/components/schemas/MapInput'}
        from:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - anyOf:
            - {type: integer, minimum: 0, maximum: 9999}
            - {type: string, maxLength: 200}
          description: A name, a number such as "0203", or `[column, row]`.
        to:
          anyOf:
          - type: array
            items: {type: integer, minimum: -1000000, maximum: 1000000}
            minItems: 2
            maxItems: 2
          - anyOf:
            - {type: integer, minimum: 0, maximum: 9999}
            - {type: string, maxLength: 200}
          description: A name, a number such as "0203", or `[column, row]`.
        rule_set:
          anyOf:
          - {$ref: '#/components/schemas/RuleSetInput'}
          - type: string
            enum: [articles, classic, fifth]
          description: An id from `/v1/rule-sets`, or a `base` with what differs. The default is `articles`.
        pace: {type: string, maxLength: 200, description: One of the rule set's paces. It holds on land., default: normal}
        calendar:
          anyOf:
          - {$ref: '#/components/schemas/CalendarInput'}
          - type: string
            enum: [earth, twelve_moons, thirty_days, four_seasons]
          - {type: 'null'}
          description: An id from `/v1/calendars`, or your own.
        weather: {$ref: '#/components/schemas/SkyInput'}
        house_rules: {$ref: '#/components/schemas/HouseRulesInput'}
        chat:
          anyOf:
          - type: string
            enum: [foundry, roll20, markdown]
          - {type: 'null'}
          description: Adds a ready chat message for this target.
        bearer_capacity_cn: {type: integer, minimum: 1, maximum: 1000000000, description: What one person can bear when the
            boat is carried., default: 1600}
        party:
          type: array
          items: {$ref: '#/components/schemas/MemberInput'}
          minItems: 1
          maxItems: 100
          description: Who travels on land. The default is one walker at 12".
        boat:
          anyOf:
          - {$ref: '#/components/schemas/BoatInput'}
          - {type: 'null'}
        boats:
          type: array
          items: {$ref: '#/components/schemas/BoatInput'}
          minItems: 0
          maxItems: 200
          description: 'In place of `boat`: several that keep together.'
        via:
          type: array
          items:
            anyOf:
            - type: array
              items: {type: integer, minimum: -1000000, maximum: 1000000}
              minItems: 2
              maxItems: 2
            - anyOf:
              - {type: integer, minimum: 0, maximum: 9999}
              - {type: string, maxLength: 200}
            description: A name, a number such as "0203", or `[column, row]`.
          minItems: 0
          maxItems: 25
          description: Places to pass through, in order.
        open_sea: {type: boolean, description: 'Lets a riverboat leave the coast, even where there is another way.', default: false}
        leave_boats: {type: boolean, description: 'Leaves the boats at the start, whatever they hold.', default: false}
        picture:
          anyOf:
          - type: string
            enum: [players]
          - {type: boolean}
          description: Adds the map around the route as `svg`. With `players`, it holds only what they know.
      required: [map, from, to]
      additionalProperties: false
    TerrainMoves:
      type: object
      description: The moves that it takes to enter a hex, under the articles.
      properties:
        id: {type: string}
        moves: {type: integer}
        moves_with_horses: {type: integer}
        extra_for_wheels: {type: integer}
        needs_boat: {type: boolean}
      required: [id, moves, moves_with_horses, extra_for_wheels, needs_boat]
    TerrainsCatalogue:
      type: object
      description: What each terrain costs to enter, under the articles.
      properties:
        terrains:
          type: array
          items: {$ref: '#/components/schemas/TerrainMoves'}
        encounter_grounds:
          type: array
          items: {type: string}
      required: [terrains, encounter_grounds]
    RuleSetsCatalogue:
      type: object
      description: The rule sets that a request may name.
      properties:
        rule_sets:
          type: array
          items: {type: object, additionalProperties: true}
          description: Each is a `RuleSetInput`.
      required: [rule_sets]
    VesselsCatalogue:
      type: object
      description: The riverboats and the ships.
      properties:
        vessels:
          type: array
          items: {$ref: '#/components/schemas/Vessel'}
      required: [vessels]
    Animal:
      type: object
      description: An animal as cargo.
      properties:
        id: {type: string}
        weight_cn: {type: integer}
        slots: {type: integer, description: The slots of its berth.}
        to_a_berth: {type: integer, description: How many share one.}
        left_over_cn: {type: integer, description: The room left in a full berth.}
        note:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, weight_cn, slots, to_a_berth, left_over_cn, note]
    AnimalsCatalogue:
      type: object
      description: What animals weigh.
      properties:
        animals:
          type: array
          items: {$ref: '#/components/schemas/Animal'}
      required: [animals]
    Wind:
      type: object
      description: One strength of wind and what it does.
      properties:
        strength: {type: integer}
        name: {type: string}
        description: {type: string}
        speed_percent: {type: integer, description: 'The change to speed at sea. If `depends_on_heading`, a head wind reverses
            it.'}
        depends_on_heading: {type: boolean}
        missile_modifier:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null when missiles cannot be fired.
        blows_away: {type: boolean, description: Whether loose things blow away.}
        effects: {type: string}
        is_storm: {type: boolean, description: 'Whether it harms a vessel at sea, as `/v1/sailing/storm` plays it.'}
      required: [strength, name, description, speed_percent, depends_on_heading, missile_modifier, blows_away, effects, is_storm]
    WindsCatalogue:
      type: object
      description: The 13 strengths of wind and what each does, the compass points, and a day's watches.
      properties:
        winds:
          type: array
          items: {$ref: '#/components/schemas/Wind'}
        directions:
          type: array
          items: {type: string}
        watches:
          type: array
          items: {type: string}
      required: [winds, directions, watches]
    Region:
      type: object
      description: A stretch of sea with its own wind.
      properties:
        id: {type: string}
        prevailing_wind:
          anyOf:
          - type: string
            enum: [N, NE, E, SE, S, SW, W, NW]
          - {type: 'null'}
        current:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: 'Its direction alone: the rules give currents no speed.'
        hurricanes: {type: boolean}
      required: [id, prevailing_wind, current, hurricanes]
    RegionsCatalogue:
      type: object
      description: The regions' prevailing winds, currents and hurricanes.
      properties:
        regions:
          type: array
          items: {$ref: '#/components/schemas/Region'}
      required: [regions]
    Climate:
      type: object
      description: Each list splits the northern year evenly from 1 January, so 12 values are months and one is the whole
        year.
      properties:
        wet_days:
          type: array
          items: {type: number}
          description: The share of days with rain or snow.
        heavy_days:
          type: array
          items: {type: number}
          description: The share of all days with 10 mm or more.
        high_c:
          type: array
          items: {type: number}
          description: The mean daily high.
        low_c:
          type: array
          items: {type: number}
          description: The mean daily low.
        spread_c:
          type: array
          items: {type: number}
          description: The standard deviation of a day's mean temperature.
        rain_cools_c:
          type: array
          items: {type: number}
          description: How much lower the high is on a wet day than on a dry one.
        heavy_mm: {type: number, description: The mean depth of water on a heavy day.}
        wet_persistence: {type: number, description: How much likelier rain is after a wet day than after a dry one.}
        warm_persistence: {type: number, description: The share of a day's unusual warmth or cold that lasts to the next.}
      required: [wet_days, heavy_days, high_c, low_c, spread_c, rain_cools_c, heavy_mm, wet_persistence, warm_persistence]
    NamedClimate:
      type: object
      description: A climate fitted to a real station.
      properties:
        id: {type: string}
        station: {type: string}
        climate: {$ref: '#/components/schemas/Climate', description: It can be changed and sent as `climate`.}
      required: [id, station, climate]
    ClimatesCatalogue:
      type: object
      description: The climates, each fitted to a real station.
      properties:
        climates:
          type: array
          items: {$ref: '#/components/schemas/NamedClimate'}
        seasons:
          type: array
          items: {type: string}
        precipitations:
          type: array
          items: {type: string}
      required: [climates, seasons, precipitations]
    Month:
      type: object
      description: A month, or with one day a feast between months.
      properties:
        name: {type: string}
        days: {type: integer}
        leap_days:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Its whole length in a leap year.
        outside_week: {type: boolean, description: 'Its days have no weekdays, and take none.'}
        first_weekday:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: It always begins on this weekday. Other months are not moved by that.
        numbered_from: {type: integer, description: The number of its first day.}
      required: [name, days, leap_days, outside_week, first_weekday, numbered_from]
    Moon:
      type: object
      description: A moon, dated by a full night or a new one. With neither, it is full on day 1.
      properties:
        name: {type: string}
        days: {type: number, description: From one full moon to the next.}
        full_on:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Any day on which it is full.
        new_on:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Any day on which it is new.
      required: [name, days, full_on, new_on]
    KnownWeekday:
      type: object
      description: Any day, and its weekday.
      properties:
        date: {type: integer}
        weekday: {type: string}
      required: [date, weekday]
    Seasons:
      type: object
      description: The first day of each northern season, as a day of a common year.
      properties:
        winter: {type: integer}
        spring: {type: integer}
        summer: {type: integer}
        autumn: {type: integer}
      required: [winter, spring, summer, autumn]
    Calendar:
      type: object
      description: Months, weekdays, years, seasons and moons.
      properties:
        months:
          type: array
          items: {$ref: '#/components/schemas/Month'}
        weekdays:
          type: array
          items: {type: string}
          description: Day 1 is the first of these, unless `known_weekday` says otherwise.
        first_year: {type: integer, description: The number of the year that begins on day 1.}
        midwinter: {type: integer, description: 'The day of the year that has the weather of 1 January: midwinter in the north.'}
        moons:
          type: array
          items: {$ref: '#/components/schemas/Moon'}
        leap_every:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: The years from one leap year to the next.
        leap_year: {type: integer, description: The number of any leap year.}
        leap_exceptions:
          type: array
          items: {type: integer}
          description: '`[100, 400]`: not every 100th year, but every 400th.'
        year_zero: {type: boolean, description: 'If false, year 1 follows year -1.'}
        week_restarts: {type: boolean, description: Each month begins on the first weekday.}
        known_weekday:
          anyOf:
          - {$ref: '#/components/schemas/KnownWeekday'}
          - {type: 'null'}
          description: Any date and its weekday.
        seasons:
          anyOf:
          - {$ref: '#/components/schemas/Seasons'}
          - {type: 'null'}
          description: Each one's first date. The weather follows them, and not `midwinter`.
      required: [months, weekdays, first_year, midwinter, moons, leap_every, leap_year, leap_exceptions, year_zero, week_restarts,
        known_weekday, seasons]
    Preset:
      type: object
      description: A ready calendar.
      properties:
        id: {type: string}
        description: {type: string}
        calendar: {$ref: '#/components/schemas/Calendar', description: It can be changed and sent as `calendar`.}
      required: [id, description, calendar]
    CalendarsCatalogue:
      type: object
      description: Plain calendars, for `calendar`.
      properties:
        calendars:
          type: array
          items: {$ref: '#/components/schemas/Preset'}
      required: [calendars]
    Rule:
      type: object
      description: Something that an article says, or that Hexfarer adds.
      properties:
        id: {type: string}
        source: {type: string}
        text: {type: string}
      required: [id, source, text]
    Ruling:
      type: object
      description: How a gap in the articles is read.
      properties:
        id: {type: string}
        text: {type: string}
        reason: {type: string}
      required: [id, text, reason]
    HouseRule:
      type: object
      description: Another reading that a request may choose.
      properties:
        key: {type: string}
        default:
          anyOf:
          - {type: string}
          - {type: integer}
        values:
          type: array
          items: {type: string}
          description: Empty where the value is a wind strength.
        text: {type: string}
      required: [key, default, values, text]
    RulesCatalogue:
      type: object
      description: The rules, the rulings that fill their gaps, and the house rules that a request may choose.
      properties:
        rules:
          type: array
          items: {$ref: '#/components/schemas/Rule'}
        rulings:
          type: array
          items: {$ref: '#/components/schemas/Ruling'}
        house_rules:
          type: array
          items: {$ref: '#/components/schemas/HouseRule'}
      required: [rules, rulings, house_rules]
    Limits:
      type: object
      description: The most that one request may ask for.
      properties:
        body_bytes: {type: integer}
        map_body_bytes: {type: integer}
        unzipped_map_bytes: {type: integer}
        reply_bytes: {type: integer}
        json_values: {type: integer}
        name_characters: {type: integer}
        legs: {type: integer}
        members: {type: integer}
        boats: {type: integer}
        trail_characters: {type: integer}
        departures: {type: integer}
        speed_inches: {type: integer}
        table_faces: {type: integer}
        encounter_checks: {type: integer}
        own_terrains: {type: integer}
        paces: {type: integer}
        die_sides: {type: integer}
        dice_at_once: {type: integer}
        dice_terms: {type: integer}
        table_rows: {type: integer}
        table_lines: {type: integer}
        table_characters: {type: integer}
        result_characters: {type: integer}
        spend_hours: {type: integer}
        real_day_work: {type: integer}
        storm_hours: {type: integer}
        last_day: {type: integer}
        year_days: {type: integer}
        calendar_months: {type: integer}
        calendar_weekdays: {type: integer}
        calendar_moons: {type: integer}
        calendar_name_characters: {type: integer}
        calendar_leap_round_years: {type: integer}
        calendars_in_a_file: {type: integer}
        calendar_file_entries: {type: integer}
        weather_days: {type: integer}
        overrides: {type: integer}
        journey_days: {type: integer}
        boats_times_days: {type: integer}
        trials: {type: integer}
        trials_times_days: {type: integer}
        trials_times_legs: {type: integer}
        fleet_people: {type: integer}
        fleet_hirelings: {type: integer}
        fleet_slots: {type: integer}
        fleet_vessels: {type: integer}
        fleet_crews: {type: integer}
        fleet_work: {type: integer}
        map_hexes: {type: integer}
        map_path_hexes: {type: integer}
        map_labels: {type: integer}
        map_prices: {type: integer}
        map_currents: {type: integer}
        map_notes: {type: integer}
        note_characters: {type: integer}
        map_tables: {type: integer}
        map_words: {type: integer}
        map_word_mixtures: {type: integer}
        spreadsheet_cells: {type: integer}
        file_lines: {type: integer}
        map_xml_tags_and_attributes: {type: integer}
        map_xml_tag_bytes: {type: integer}
        map_tile_characters: {type: integer}
        picture_bytes: {type: integer}
        picture_pixels: {type: integer}
        picture_progressive_pixels: {type: integer}
        picture_webp_pixels: {type: integer}
        picture_side_pixels: {type: integer}
        picture_groups: {type: integer}
        route_hexes: {type: integer}
        waypoints: {type: integer}
        stops_times_hexes: {type: integer}
        errors_listed: {type: integer}
      required: [body_bytes, map_body_bytes, unzipped_map_bytes, reply_bytes, json_values, name_characters, legs, members,
        boats, trail_characters, departures, speed_inches, table_faces, encounter_checks, own_terrains, paces, die_sides,
        dice_at_once, dice_terms, table_rows, table_lines, table_characters, result_characters, spend_hours, real_day_work,
        storm_hours, last_day, year_days, calendar_months, calendar_weekdays, calendar_moons, calendar_name_characters, calendar_leap_round_years,
        calendars_in_a_file, calendar_file_entries, weather_days, overrides, journey_days, boats_times_days, trials, trials_times_days,
        trials_times_legs, fleet_people, fleet_hirelings, fleet_slots, fleet_vessels, fleet_crews, fleet_work, map_hexes,
        map_path_hexes, map_labels, map_prices, map_currents, map_notes, note_characters, map_tables, map_words, map_word_mixtures,
        spreadsheet_cells, file_lines, map_xml_tags_and_attributes, map_xml_tag_bytes, map_tile_characters, picture_bytes,
        picture_pixels, picture_progressive_pixels, picture_webp_pixels, picture_side_pixels, picture_groups, route_hexes,
        waypoints, stops_times_hexes, errors_listed]
    Health:
      type: object
      description: The service is up.
      properties:
        status: {type: string}
        version: {type: string}
      required: [status, version]
  responses:
    Refused400:
      description: The body cannot be read.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Refusal'}
    Refused401:
      description: The service has keys, and none of them was sent.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Refusal'}
    Refused404:
      description: There is no such thing.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Refusal'}
    Refused408:
      description: The body did not arrive in time.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Refusal'}
    Refused413:
      description: The body is too large.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Refusal'}
    Refused422:
      description: The request is not valid, or is past a limit.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Refusal'}
    Refused503:
      description: The service is busy. Try again after `Retry-After` seconds.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Refusal'}
  securitySchemes:
    key: {type: http, scheme: bearer, description: If keys are set.}
