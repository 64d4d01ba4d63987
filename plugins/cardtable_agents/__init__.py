"""Any game as an environment for reinforcement learning. It needs the extra `cardtable[agents]`."""

try:
    from .patience import PatienceEnv
    from .seats import SeatsEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"environments need {error.name}; install it with: pip install 'cardtable[agents]'",
        name=error.name,
    ) from None

__all__ = ["PatienceEnv", "SeatsEnv"]
