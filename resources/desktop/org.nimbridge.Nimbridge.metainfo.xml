<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.nimbridge.Nimbridge</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Nimbridge</name>
  <summary>Teach and learn combinatorial games</summary>
  <summary xml:lang="ru">Преподавание и изучение комбинаторных игр</summary>
  <summary xml:lang="zh-CN">讲授和学习组合博弈</summary>
  <description>
    <p>
      Give Nimbridge a position, and it says who wins, shows why step by step, plays it perfectly, and exports the
      figure. Its boards are tokens on a graph, heaps with their Sprague-Grundy chart, staircase Nim, and Bridg-it or
      any Shannon switching game. It also takes rules that you type, and partizan games such as Hackenbush.
    </p>
    <p>
      Lecturers get a presenter that reveals answers in stages, figures for TeX and slides, and seeded worksheets.
      Students get a course of nineteen lessons and checked practice.
    </p>
  </description>
  <launchable type="desktop-id">org.nimbridge.Nimbridge.desktop</launchable>
  <provides>
    <binary>nimbridge</binary>
    <mediatype>application/x-nimbridge</mediatype>
  </provides>
  <languages>
    <lang>en</lang>
    <lang>ru</lang>
    <lang>zh_CN</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
