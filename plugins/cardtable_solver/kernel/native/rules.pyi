from ..features import Features
from ..model import Model
from ..prunings import Prunings

class CompiledRules:
    def __init__(self, model: Model, prunings: Prunings, features: Features) -> None: ...
