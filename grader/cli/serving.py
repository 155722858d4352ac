"""The command that serves problems to browsers."""

from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def serve(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PATH]...", help="Problems, folders and assignments. By default, the bank."
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")
    ] = 8000,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    author: Annotated[
        bool, typer.Option("--author", help="Show keys and faults, and follow edits to the files.")
    ] = False,
) -> None:
    """Practise, type homework or write problems in a browser.

    An assignment's page only shows how answers are read, and its problems are kept out of practice.
    """
    from grader.cli.terminal import exit_on_faults, say
    from grader.course.machine import require_extra

    with exit_on_faults():
        require_extra("web", "‘grader serve’")
        from grader.web import server

        server.serve(paths or [], host, port, say, author=author)
