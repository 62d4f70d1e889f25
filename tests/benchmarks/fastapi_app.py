"""The peer: FastAPI with Hexfarer's loading rule, checks, CORS and replies, and no log or metrics.

It is written as FastAPI runs fastest: a coroutine, so no thread is used, and orjson in place of a response model.
"""

from typing import Annotated, Literal

from fastapi import FastAPI, Response
from fastapi.middleware.cors import CORSMiddleware
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, create_model

from service.api.common import MOST_CN, MOST_PEOPLE
from service.api.endpoint import to_json
from service.rules.advice import advise
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.rulebook import HOUSE_RULES, rulings_in
from service.rules.stowage import ANIMALS
from service.rules.vessels import VESSELS, Boat

People = Annotated[int, Field(ge=0, le=MOST_PEOPLE)]
Coins = Annotated[int, Field(ge=0, le=MOST_CN)]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class BoatInput(Strict):
    vessel: Annotated[Literal[*VESSELS], AfterValidator(VESSELS.get)]
    name: Annotated[str, Field(max_length=200)] | None = None
    rowers: People = 0
    sailors: People = 0
    passengers: People = 0
    casualties: People = 0
    cargo_cn: Coins = 0
    animals: dict[Literal[*ANIMALS], People] = Field(default_factory=dict)
    effects_cn: Annotated[list[Coins], Field(max_length=1_000), AfterValidator(tuple)] = ()
    propulsion: Literal["best", "oars", "sail"] = "best"


HouseRulesInput = create_model(
    "HouseRulesInput",
    __base__=Strict,
    **{
        rule.key: (Literal[*rule.values] if rule.values else int, getattr(BY_THE_BOOK, rule.key))
        for rule in HOUSE_RULES
    },
)


class LoadRequest(Strict):
    boat: BoatInput
    house_rules: HouseRulesInput | None = None


app = FastAPI()
app.add_middleware(CORSMiddleware, allow_origins=["*"], expose_headers=["Retry-After", "X-Request-Id"])


@app.post("/v1/boats/load")
async def load(request: LoadRequest):
    house_rules = HouseRules(**vars(request.house_rules)) if request.house_rules else BY_THE_BOOK
    answer = advise(Boat(**vars(request.boat)), house_rules)
    return Response(to_json(vars(answer) | {"rulings": rulings_in(answer.steps)}), media_type="application/json")
