### Simplified Chinese. en.ftl has the notes on each message.

language-name = 中文
language-list-locale = zh-Hans
