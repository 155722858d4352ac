"""The limit on the arithmetic that working out one text may take."""

from grader.exact.arrays import Value, entries_of
from grader.exact.elementary import check_size, height_bits
from grader.notation.errors import TooLarge


class Budget:
    most_work = 100_000  # operations on the entries of arrays, and on very large numbers
    work = 0

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > self.most_work:
            raise TooLarge("this takes too much arithmetic to work out")

    def matrix_work(self, work: int) -> None:
        """For a product or power that is the point of an exercise, where scaling is not."""
        self.spend(work)

    def checked(self, value: Value) -> Value:
        """The value, if the numbers in it and the work so far are within the limits."""
        entries = entries_of(value)
        bits = max(map(height_bits, entries), default=0)
        check_size(bits)
        self.spend(len(entries) * (1 + (bits >> 6) if bits > 1024 else 1))
        return value
