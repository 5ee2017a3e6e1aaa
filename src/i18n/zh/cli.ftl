## Usage errors

usage-unknown = 这里不应出现「{ $word }」。请看 `tromino --help`。
usage-missing = 还缺少 { $word }。请看 `--help`。
usage-value = 「{ $value }」不能作为 { $word } 的值。请看 `--help`。
usage-conflict = { $word } 不能和 { $other } 同时使用。
usage-lesson = `tromino lesson` 后面要跟 list、new、check、present、worksheet 或 grade。想上课，请先运行 `tromino`，再输入 `lesson 1`。
startup-load-failed = 没有打开任何文件。可以用 `load 文件` 重试，用 `check 文件` 检查程序或它的输出，或用 `quit` 退出。

## solve and code

prompt-side = 棋盘的边长（2、4、8 等）：
prompt-row = 特殊方格的行号（从 { $from } 数起）：
prompt-column = 特殊方格的列号（从 { $from } 数起）：
solve-no-input = 输入提前结束了。请给出全部三个数，如 `tromino solve 8 0 1`。
solve-too-large = 边长是 { $side }，而 `solve` 最多支持 { $limit }。可以在 tromino 里用 `why 行 列` 查询任意方格。
code-about = 棋盘覆盖。从命令行参数或输入读取边长、行、列；都没有则使用 8 0 1。
code-prompt = 边长、行、列（从 0 数起）：

## Feedback files

feedback-written = 已把 { $count } 份评语写入 { $name }。
feedback-directory-contains-input = { $name } 是要检查的文件，却在存放评语的文件夹里。请给 `--feedback` 一个空文件夹。

## Workbooks, archives and directories

workbook-too-large = 这个工作簿解压后超过 { $limit } MiB。请把学号和姓名复制到新的工作簿里。
workbook-damaged = 无法作为工作簿打开：文件已损坏、设有密码，或者不是表格。请另存为 .xlsx 再试。
archive-damaged = { $name } 已损坏，或者不是 zip 压缩包。请重新下载。
archive-entry-damaged = 无法解压 { $name }：文件已损坏、设有密码，或者压缩方式不常见。
archive-too-large = { $name } 里的文件超过 { $files } 个，或解压后超过 { $limit } MiB。请自行解压，再指定文件夹。
archive-too-deep = 没有读取 { $name }：压缩包最多嵌套 { $limit } 层。请自行解压。
archive-document-skipped = { $name } 是不小于 1 MiB 的文档、图片或视频，没有解压。
archive-too-many-large-files = 压缩包里的大文件太多，没有读取 { $name }。如有需要，请自行解压。
archive-unsupported-format = { $name } 是 tromino 打不开的压缩包。请自行解压，或让学生改用 .zip。
class-no-files = { $name } 里没有可读取的文件。编译产物、隐藏文件、README.md、链接的文件夹和深于 { $depth } 层的内容都会被忽略。

## --help: headings

cli-usage = 用法：
cli-commands = 命令
cli-arguments = 参数
cli-options = 选项

## --help: commands

cli-about-tromino = 单步观察棋盘覆盖问题的分治算法。不带命令则进入交互界面。
cli-about-solve = 输出覆盖完成的棋盘
cli-about-check = 检查源文件或程序的输出，并找出错误
cli-about-code = 输出一份完整的棋盘覆盖程序，或用 --out 写入文件
cli-about-replay = 回放保存的学习记录
cli-about-export = 把学习记录导出为图片、网页、表格或 JSON
cli-about-lesson = 编写、检查、演示和批改课程
cli-about-completions = 输出 shell 的补全脚本
cli-about-lesson-list = 列出内置的课程
cli-about-lesson-new = 生成一份带注释的课程模板
cli-about-lesson-check = 试运行课程，报告其中的全部问题
cli-about-lesson-present = 在投影上放映课程，每按一次键前进一页
cli-about-lesson-worksheet = 生成可打印的练习卷和参考答案
cli-about-lesson-grade = 批改作业，生成成绩表
cli-about-licenses = 显示 tromino 及其所含的库和字体的许可声明

## --help: arguments

cli-arg-help = 显示帮助
cli-arg-version = 显示版本
cli-arg-file = 要打开的程序（.c、.cpp、.cc、.java、.py）、课程或学习记录
cli-arg-execute = 执行命令后退出，如 -e "step 5; show stack"
cli-arg-lang = 界面语言，默认跟随系统
cli-arg-color = 何时使用颜色
cli-arg-ascii = 不用制表符画线
cli-arg-origin = 输入的行列从几数起
cli-arg-problem = 边长和特殊方格，省略时会逐项询问
cli-arg-labels = 骨牌的标号方式
cli-arg-format = 输出格式
cli-arg-order = 子棋盘的处理顺序，如 tl,tr,br,bl
cli-arg-marks = 何时填骨牌的方格
cli-arg-first = 第一块骨牌的编号
cli-arg-outputs = 源文件、程序的输出，或装有它们的文件夹、.zip 压缩包；- 表示标准输入
cli-arg-special = 输入给程序的特殊方格
cli-arg-size = 输入给程序的边长
cli-arg-json = 输出一行 JSON
cli-arg-csv = 输出表格，每个文件一行
cli-arg-how = 给出让程序打印调用日志的那一行代码
cli-arg-code = 用哪种语言显示出错的行
cli-arg-out = 要写入的文件
cli-arg-force = 覆盖已有的文件
cli-arg-language = 编程语言
cli-arg-names = 变量名，写法同 set names
cli-arg-trace = 用 save 保存的文件
cli-arg-target = 要写入的 .png、.svg、.html、.md 或 .jsonl 文件
cli-arg-range = 要导出的步骤
cli-arg-tree = 画递归树
cli-arg-from = 从第几步开始导出
cli-arg-to = 导出到第几步
cli-arg-shell = shell 的名称
cli-arg-starter = 要写入的文件，省略则直接输出
cli-arg-lessons = 课程文件或其所在的文件夹
cli-arg-lesson = 课程文件，或内置课程的编号、名称
cli-arg-notes = 输出讲稿备注和时间安排
cli-arg-students = 学号，每个学号一份
cli-arg-roster = 学生名单（学号和姓名）：.xlsx、.xls、.csv 或纯文本
cli-arg-submissions = submit 生成的文件，或装有这些文件的文件夹、.zip 压缩包
cli-arg-call = 你的程序的第一次调用，如 --call "dfs(1, 1, row+1, col+1, side)"
cli-arg-reveal = 显示改正后的代码
cli-arg-feedback = 在这个文件夹里为每名学生写一份反馈
cli-arg-unrolled = 用循环和显式的栈代替递归
cli-arg-board = 只画棋盘
cli-arg-stages = 逐层画出棋盘
cli-arg-table = 导出表格，每块骨牌一行
cli-arg-by = GIF 每一帧对应的步骤：tile、mark、call、return 或 step
cli-arg-model = 复制这份内置课程（编号或名称）
