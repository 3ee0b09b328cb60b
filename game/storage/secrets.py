from typing import ClassVar, NoReturn


class SecretError(Exception):
    silent_variable_failure = True


class KeepsSecrets:
    """A template can follow any row's relations to this one, but cannot read its `secret_names`.

    Templates try `row[name]` before `row.name`, which is what lets the row refuse.
    """

    secret_names: ClassVar[tuple[str, ...]] = ()

    def __getitem__(self, name: object) -> NoReturn:
        if name in self.secret_names:
            raise SecretError(f"A template may not read {type(self).__name__}.{name}.")
        raise TypeError(f"{type(self).__name__!r} object is not subscriptable")
