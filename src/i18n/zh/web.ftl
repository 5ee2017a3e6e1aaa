## The home screen

web-puzzle = 棋盘上有一个黑色的特殊方格。能用占三格的 L 型骨牌盖住其余所有方格吗？一段简短的递归总能办到。在这里一步一步看懂它，再检验你自己写的程序。
web-home = tromino：回到首页
web-quit = 可以直接关闭本页。

## Menus

web-lessons = 课程
web-program = 我的程序
web-more = 更多
web-open = 打开文件…
web-save = 保存记录
web-export = 把这一步存为图片
web-share = 另存一份，用于分享
web-present = 全屏演示
web-help = 命令一览
web-language = English
web-replay = 从头回放
web-licenses = 许可声明
web-sign-out = 注销

## Buttons

web-send = 回车
web-onward = 继续
web-previous = 上一页
web-hint = 提示
web-reveal = 看答案
web-skip = 跳过
web-leave = 退出
web-submit = 保存答卷
web-yes = 是
web-no = 否
web-cancel = 取消
web-close = 关闭
web-done = 完成
web-space = 空格
web-erase = 删除
web-tl = 左上
web-tr = 右上
web-bl = 左下
web-br = 右下
web-show-lesson = 回到课程
web-show-question = 回到题目

## The editor

web-editor = 你的程序
web-editor-how = 在这里粘贴或修改你的 C、C++、Java 或 Python 程序，也可以粘贴它输出的棋盘。
web-earlier = 以前的文本
web-edit = 修改程序
web-check = 检查

## Input prompts

web-prompt = 输入命令或答案
web-tap-cell = 请点击那个方格，或输入它的行和列。
web-tap-quadrant = 请点击那个子棋盘。
web-tap-line = 请点击那一行代码。
web-tap-letters = 请依次点击骨牌，再点「回车」。

## Notices and errors

web-working = 正在处理
web-no-storage = 浏览器的存储空间已满或被禁用，关闭本页后进度会丢失，离开前请先保存。
web-no-link = 链接里放不下你自己的程序或隐藏的错误，请改用「另存一份」。
web-no-homework-slides = 演示会显示这份作业的答案，因此本页不提供。教师可以在命令行里演示。
web-broken = tromino 内部出错了。请刷新本页，学习进度不会丢失。
web-too-large = 内容太大，本页无法处理。
web-shared = 副本已经下载。它是完整的 tromino，打开就是这份课程或记录。
web-bad-link = 这个链接已损坏。
