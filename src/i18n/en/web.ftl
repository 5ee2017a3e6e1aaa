## The home screen

web-puzzle = One square of this board is black. Can L-shaped tiles of three squares cover all the rest? A short recursion always finds a way. Follow it here step by step, and then test your own.
web-home = tromino: home
web-quit = You can close this page.

## Menus

web-lessons = Lessons
web-program = My program
web-more = More
web-open = Open a file…
web-save = Save trace
web-export = Save this step as an image
web-share = Save a copy to share
web-present = Present full screen
web-help = Commands
web-language = 中文
web-replay = Replay from the start
web-licenses = Licences
web-sign-out = Sign out

## Buttons

web-send = Enter
web-onward = Next
web-previous = Previous
web-hint = Hint
web-reveal = Reveal
web-skip = Skip
web-leave = Leave
web-submit = Save submission
web-yes = Yes
web-no = No
web-cancel = Cancel
web-close = Close
web-done = Done
web-space = Space
web-erase = Erase
web-tl = Top-left
web-tr = Top-right
web-bl = Bottom-left
web-br = Bottom-right
web-show-lesson = Back to the lesson
web-show-question = Back to the question

## The editor

web-editor = Your program
web-editor-how = Paste or edit your C, C++, Java or Python program, or its output.
web-earlier = Past versions
web-edit = Edit
web-check = Check

## Input prompts

web-prompt = A command or an answer
web-tap-cell = Tap the cell, or type its row and column.
web-tap-quadrant = Tap the quadrant.
web-tap-line = Tap the line.
web-tap-letters = Tap the tiles in order, and then Enter.

## Notices and errors

web-working = Working
web-no-storage = The browser's storage is full or disabled, so your work will be lost when this page closes. Save it first.
web-no-link = A link cannot include your own program or a hidden bug. Save a copy of the page instead.
web-no-homework-slides = Slides would show the answers to this homework. A teacher can present it from the command line.
web-broken = Internal error in tromino. Reload the page: your progress is saved.
web-too-large = The input is too large for this page.
web-shared = Downloaded a copy of the full tutor, with this lesson or trace embedded.
web-bad-link = This link is invalid.
