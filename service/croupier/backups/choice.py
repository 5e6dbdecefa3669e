"""Which copies a restore uses. Each is decoded whole here, before anything is changed."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from croupier.backups.copies import Copy, is_in_history
from croupier.backups.file import Manifest, SavedTable
from croupier.backups.folder import AUTOMATIC, MANUAL, BackupFolder
from croupier.store.errors import BackupError


class Choice:
    """With no `file`, each table comes from the folder's latest backup in which it is sound."""

    def __init__(self, folder: BackupFolder, file: Path | None, *, damaged_history: bool) -> None:
        self.copies: list[Copy] = []
        self.passed_over: list[str] = []
        self.left_out: list[str] = []  # Why, for each table that has no copy to use.
        self._folder = folder
        self._file = folder.open(file) if file else None
        self._damaged_history = damaged_history
        self._place = file or folder.path
        if self._file:
            self.manifests = [self._file.manifest]
        else:
            self.manifests = [each.manifest for each in folder.kept if each.kind in (AUTOMATIC, MANUAL)]
            self.passed_over += map(str, folder.unreadable)
            if not self.manifests:
                raise (
                    folder.unreadable[0]
                    if folder.unreadable
                    else BackupError(f"There is no backup in {folder.path}: name a file.")
                )

    def take_all(self) -> None:
        self._take(dict.fromkeys(table.id for table in _tables_in(self.manifests[0])))

    def take_one(self, wanted: str, live_names: Mapping[str, str]) -> None:
        """By its id, or by a name that it has now or has in a backup."""
        saved = {table.id for manifest in self.manifests for table in _tables_in(manifest)}
        named = {table_id for table_id, name in live_names.items() if name == wanted and table_id in saved}
        for manifest in self.manifests:
            named |= {table.id for table in _tables_in(manifest) if table.name == wanted}
            if named:
                break
        found = {wanted} & saved or named
        if not found:
            raise BackupError(f'{self._place} has no table "{wanted}".')
        if len(found) > 1:
            raise BackupError(f'Several tables are or were named "{wanted}": use one of {", ".join(sorted(found))}.')
        self._take(found)

    def _take(self, table_ids: Iterable[str]) -> None:
        for table_id in table_ids:
            if copy := self._usable_copy(table_id):
                self.copies.append(copy)
        if not self.copies:
            raise BackupError(" ".join(self.left_out) or f"{self._place} holds no tables.")

    def _usable_copy(self, table_id: str) -> Copy | None:
        if file := self._file:
            candidates: Iterable[Copy] = [Copy(file, each) for each in _tables_in(file.manifest) if each.id == table_id]
        else:
            candidates = self._folder.copies(table_id, AUTOMATIC, MANUAL)
        first_fault = None
        for copy in candidates:
            try:
                self._require_usable(copy)
            except BackupError as fault:
                if self._file and not copy.table.damage:  # The file is not as it was written.
                    raise BackupError(f"{fault} Nothing was changed.") from None
                first_fault = first_fault or fault
            else:
                if first_fault:
                    self.passed_over.append(f"{first_fault} Its copy at action {copy.table.seq} is used instead.")
                return copy
        self.left_out.append(f"{first_fault} There is no sound copy of it, so it is not restored.")
        return None

    def _require_usable(self, copy: Copy) -> None:
        damage = copy.damage()
        if damage and not (self._damaged_history and is_in_history(damage)):
            hint = " (--damaged-history restores it all the same)" if is_in_history(damage) else ""
            table = copy.table
            raise BackupError(
                f'In {copy.file.path}, the table "{table.name}" ({table.id}) is damaged at {damage}{hint}.'
            )


def _tables_in(manifest: Manifest) -> list[SavedTable]:
    """A table's damaged copy is later than its sound one, and comes first."""
    return [*manifest.damaged, *manifest.tables]
