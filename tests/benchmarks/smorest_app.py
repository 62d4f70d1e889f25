"""The usual stack, with Hexfarer's own request schema and loading rule, and no CORS, logging or metrics."""

from flask import Flask
from flask_smorest import Api, Blueprint
from marshmallow import Schema, fields

from service.api.boats import LoadRequest
from service.rules.loading import load_boat
from service.rules.rulebook import rulings_in

StepReply = Schema.from_dict({"rule": fields.String(), "text": fields.String()}, name="Step")
FixReply = Schema.from_dict({"text": fields.String(), "boat": fields.Dict()}, name="Fix")
ProblemReply = Schema.from_dict(
    {name: fields.String() for name in ("code", "message", "fix")} | {"fixes": fields.List(fields.Nested(FixReply))},
    name="Problem",
)
COUNTS = (
    "speed_inches slots slots_used working_rowers working_sailors passenger_slots cargo_slots overload_slots stability"
)


class LoadReply(Schema.from_dict({name: fields.Integer() for name in COUNTS.split()})):
    summary = fields.String()
    legal = fields.Boolean()
    propulsion = fields.String()
    speeds = fields.Dict()
    problems = fields.List(fields.Nested(ProblemReply))
    steps = fields.List(fields.Nested(StepReply))
    rulings = fields.Function(lambda load: rulings_in(load.steps))


boats = Blueprint("boats", __name__)


@boats.route("/v1/boats/load", methods=["POST"])
@boats.arguments(LoadRequest)
@boats.response(200, LoadReply)
def load(request):
    return load_boat(**request)


app = Flask(__name__)
app.config.update(API_TITLE="Peer", API_VERSION="1", OPENAPI_VERSION="3.1.0")
Api(app).register_blueprint(boats)
