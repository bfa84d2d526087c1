<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coast" tilewidth="32" tileheight="32" tilecount="896" columns="16">
 <image source="coast.png" width="512" height="1792" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1" duration="240" />
   <frame tileid="158" duration="240" />
   <frame tileid="159" duration="240" />
   <frame tileid="160" duration="240" />
   <frame tileid="161" duration="240" />
   <frame tileid="162" duration="240" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="2" duration="240" />
   <frame tileid="163" duration="240" />
   <frame tileid="164" duration="240" />
   <frame tileid="165" duration="240" />
   <frame tileid="166" duration="240" />
   <frame tileid="167" duration="240" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="3" duration="240" />
   <frame tileid="168" duration="240" />
   <frame tileid="169" duration="240" />
   <frame tileid="170" duration="240" />
   <frame tileid="171" duration="240" />
   <frame tileid="172" duration="240" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="240" />
   <frame tileid="173" duration="240" />
   <frame tileid="174" duration="240" />
   <frame tileid="175" duration="240" />
   <frame tileid="176" duration="240" />
   <frame tileid="177" duration="240" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="5" duration="240" />
   <frame tileid="178" duration="240" />
   <frame tileid="179" duration="240" />
   <frame tileid="180" duration="240" />
   <frame tileid="181" duration="240" />
   <frame tileid="182" duration="240" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="240" />
   <frame tileid="183" duration="240" />
   <frame tileid="184" duration="240" />
   <frame tileid="185" duration="240" />
   <frame tileid="186" duration="240" />
   <frame tileid="187" duration="240" />
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="7" duration="240" />
   <frame tileid="188" duration="240" />
   <frame tileid="189" duration="240" />
   <frame tileid="190" duration="240" />
   <frame tileid="191" duration="240" />
   <frame tileid="192" duration="240" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="9" duration="240" />
   <frame tileid="193" duration="240" />
   <frame tileid="194" duration="240" />
   <frame tileid="195" duration="240" />
   <frame tileid="196" duration="240" />
   <frame tileid="197" duration="240" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="10" duration="240" />
   <frame tileid="198" duration="240" />
   <frame tileid="199" duration="240" />
   <frame tileid="200" duration="240" />
   <frame tileid="201" duration="240" />
   <frame tileid="202" duration="240" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="11" duration="240" />
   <frame tileid="203" duration="240" />
   <frame tileid="204" duration="240" />
   <frame tileid="205" duration="240" />
   <frame tileid="206" duration="240" />
   <frame tileid="207" duration="240" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="240" />
   <frame tileid="208" duration="240" />
   <frame tileid="209" duration="240" />
   <frame tileid="210" duration="240" />
   <frame tileid="211" duration="240" />
   <frame tileid="212" duration="240" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="13" duration="240" />
   <frame tileid="213" duration="240" />
   <frame tileid="214" duration="240" />
   <frame tileid="215" duration="240" />
   <frame tileid="216" duration="240" />
   <frame tileid="217" duration="240" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="14" duration="240" />
   <frame tileid="218" duration="240" />
   <frame tileid="219" duration="240" />
   <frame tileid="220" duration="240" />
   <frame tileid="221" duration="240" />
   <frame tileid="222" duration="240" />
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="15" duration="240" />
   <frame tileid="223" duration="240" />
   <frame tileid="224" duration="240" />
   <frame tileid="225" duration="240" />
   <frame tileid="226" duration="240" />
   <frame tileid="227" duration="240" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="17" duration="240" />
   <frame tileid="228" duration="240" />
   <frame tileid="229" duration="240" />
   <frame tileid="230" duration="240" />
   <frame tileid="231" duration="240" />
   <frame tileid="232" duration="240" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="18" duration="240" />
   <frame tileid="233" duration="240" />
   <frame tileid="234" duration="240" />
   <frame tileid="235" duration="240" />
   <frame tileid="236" duration="240" />
   <frame tileid="237" duration="240" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="19" duration="240" />
   <frame tileid="238" duration="240" />
   <frame tileid="239" duration="240" />
   <frame tileid="240" duration="240" />
   <frame tileid="241" duration="240" />
   <frame tileid="242" duration="240" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="20" duration="240" />
   <frame tileid="243" duration="240" />
   <frame tileid="244" duration="240" />
   <frame tileid="245" duration="240" />
   <frame tileid="246" duration="240" />
   <frame tileid="247" duration="240" />
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="21" duration="240" />
   <frame tileid="248" duration="240" />
   <frame tileid="249" duration="240" />
   <frame tileid="250" duration="240" />
   <frame tileid="251" duration="240" />
   <frame tileid="252" duration="240" />
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="22" duration="240" />
   <frame tileid="253" duration="240" />
   <frame tileid="254" duration="240" />
   <frame tileid="255" duration="240" />
   <frame tileid="256" duration="240" />
   <frame tileid="257" duration="240" />
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="23" duration="240" />
   <frame tileid="258" duration="240" />
   <frame tileid="259" duration="240" />
   <frame tileid="260" duration="240" />
   <frame tileid="261" duration="240" />
   <frame tileid="262" duration="240" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="32" duration="240" />
   <frame tileid="263" duration="240" />
   <frame tileid="264" duration="240" />
   <frame tileid="265" duration="240" />
   <frame tileid="266" duration="240" />
   <frame tileid="267" duration="240" />
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="33" duration="240" />
   <frame tileid="268" duration="240" />
   <frame tileid="269" duration="240" />
   <frame tileid="270" duration="240" />
   <frame tileid="271" duration="240" />
   <frame tileid="272" duration="240" />
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="34" duration="240" />
   <frame tileid="273" duration="240" />
   <frame tileid="274" duration="240" />
   <frame tileid="275" duration="240" />
   <frame tileid="276" duration="240" />
   <frame tileid="277" duration="240" />
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="35" duration="240" />
   <frame tileid="278" duration="240" />
   <frame tileid="279" duration="240" />
   <frame tileid="280" duration="240" />
   <frame tileid="281" duration="240" />
   <frame tileid="282" duration="240" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="36" duration="240" />
   <frame tileid="283" duration="240" />
   <frame tileid="284" duration="240" />
   <frame tileid="285" duration="240" />
   <frame tileid="286" duration="240" />
   <frame tileid="287" duration="240" />
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="37" duration="240" />
   <frame tileid="288" duration="240" />
   <frame tileid="289" duration="240" />
   <frame tileid="290" duration="240" />
   <frame tileid="291" duration="240" />
   <frame tileid="292" duration="240" />
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="38" duration="240" />
   <frame tileid="293" duration="240" />
   <frame tileid="294" duration="240" />
   <frame tileid="295" duration="240" />
   <frame tileid="296" duration="240" />
   <frame tileid="297" duration="240" />
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="39" duration="240" />
   <frame tileid="298" duration="240" />
   <frame tileid="299" duration="240" />
   <frame tileid="300" duration="240" />
   <frame tileid="301" duration="240" />
   <frame tileid="302" duration="240" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="40" duration="240" />
   <frame tileid="303" duration="240" />
   <frame tileid="304" duration="240" />
   <frame tileid="305" duration="240" />
   <frame tileid="306" duration="240" />
   <frame tileid="307" duration="240" />
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="41" duration="240" />
   <frame tileid="308" duration="240" />
   <frame tileid="309" duration="240" />
   <frame tileid="310" duration="240" />
   <frame tileid="311" duration="240" />
   <frame tileid="312" duration="240" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="42" duration="240" />
   <frame tileid="313" duration="240" />
   <frame tileid="314" duration="240" />
   <frame tileid="315" duration="240" />
   <frame tileid="316" duration="240" />
   <frame tileid="317" duration="240" />
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="43" duration="240" />
   <frame tileid="318" duration="240" />
   <frame tileid="319" duration="240" />
   <frame tileid="320" duration="240" />
   <frame tileid="321" duration="240" />
   <frame tileid="322" duration="240" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="44" duration="240" />
   <frame tileid="323" duration="240" />
   <frame tileid="324" duration="240" />
   <frame tileid="325" duration="240" />
   <frame tileid="326" duration="240" />
   <frame tileid="327" duration="240" />
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="45" duration="240" />
   <frame tileid="328" duration="240" />
   <frame tileid="329" duration="240" />
   <frame tileid="330" duration="240" />
   <frame tileid="331" duration="240" />
   <frame tileid="332" duration="240" />
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="46" duration="240" />
   <frame tileid="333" duration="240" />
   <frame tileid="334" duration="240" />
   <frame tileid="335" duration="240" />
   <frame tileid="336" duration="240" />
   <frame tileid="337" duration="240" />
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="47" duration="240" />
   <frame tileid="338" duration="240" />
   <frame tileid="339" duration="240" />
   <frame tileid="340" duration="240" />
   <frame tileid="341" duration="240" />
   <frame tileid="342" duration="240" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="48" duration="240" />
   <frame tileid="343" duration="240" />
   <frame tileid="344" duration="240" />
   <frame tileid="345" duration="240" />
   <frame tileid="346" duration="240" />
   <frame tileid="347" duration="240" />
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="49" duration="240" />
   <frame tileid="348" duration="240" />
   <frame tileid="349" duration="240" />
   <frame tileid="350" duration="240" />
   <frame tileid="351" duration="240" />
   <frame tileid="352" duration="240" />
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="50" duration="240" />
   <frame tileid="353" duration="240" />
   <frame tileid="354" duration="240" />
   <frame tileid="355" duration="240" />
   <frame tileid="356" duration="240" />
   <frame tileid="357" duration="240" />
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="51" duration="240" />
   <frame tileid="358" duration="240" />
   <frame tileid="359" duration="240" />
   <frame tileid="360" duration="240" />
   <frame tileid="361" duration="240" />
   <frame tileid="362" duration="240" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="52" duration="240" />
   <frame tileid="363" duration="240" />
   <frame tileid="364" duration="240" />
   <frame tileid="365" duration="240" />
   <frame tileid="366" duration="240" />
   <frame tileid="367" duration="240" />
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="53" duration="240" />
   <frame tileid="368" duration="240" />
   <frame tileid="369" duration="240" />
   <frame tileid="370" duration="240" />
   <frame tileid="371" duration="240" />
   <frame tileid="372" duration="240" />
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="54" duration="240" />
   <frame tileid="373" duration="240" />
   <frame tileid="374" duration="240" />
   <frame tileid="375" duration="240" />
   <frame tileid="376" duration="240" />
   <frame tileid="377" duration="240" />
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="55" duration="240" />
   <frame tileid="378" duration="240" />
   <frame tileid="379" duration="240" />
   <frame tileid="380" duration="240" />
   <frame tileid="381" duration="240" />
   <frame tileid="382" duration="240" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="56" duration="240" />
   <frame tileid="383" duration="240" />
   <frame tileid="384" duration="240" />
   <frame tileid="385" duration="240" />
   <frame tileid="386" duration="240" />
   <frame tileid="387" duration="240" />
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="57" duration="240" />
   <frame tileid="388" duration="240" />
   <frame tileid="389" duration="240" />
   <frame tileid="390" duration="240" />
   <frame tileid="391" duration="240" />
   <frame tileid="392" duration="240" />
  </animation>
 </tile>
 <tile id="58">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="58" duration="240" />
   <frame tileid="393" duration="240" />
   <frame tileid="394" duration="240" />
   <frame tileid="395" duration="240" />
   <frame tileid="396" duration="240" />
   <frame tileid="397" duration="240" />
  </animation>
 </tile>
 <tile id="59">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="59" duration="240" />
   <frame tileid="398" duration="240" />
   <frame tileid="399" duration="240" />
   <frame tileid="400" duration="240" />
   <frame tileid="401" duration="240" />
   <frame tileid="402" duration="240" />
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="60" duration="240" />
   <frame tileid="403" duration="240" />
   <frame tileid="404" duration="240" />
   <frame tileid="405" duration="240" />
   <frame tileid="406" duration="240" />
   <frame tileid="407" duration="240" />
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="61" duration="240" />
   <frame tileid="408" duration="240" />
   <frame tileid="409" duration="240" />
   <frame tileid="410" duration="240" />
   <frame tileid="411" duration="240" />
   <frame tileid="412" duration="240" />
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="62" duration="240" />
   <frame tileid="413" duration="240" />
   <frame tileid="414" duration="240" />
   <frame tileid="415" duration="240" />
   <frame tileid="416" duration="240" />
   <frame tileid="417" duration="240" />
  </animation>
 </tile>
 <tile id="63">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="63" duration="240" />
   <frame tileid="418" duration="240" />
   <frame tileid="419" duration="240" />
   <frame tileid="420" duration="240" />
   <frame tileid="421" duration="240" />
   <frame tileid="422" duration="240" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="64" duration="240" />
   <frame tileid="423" duration="240" />
   <frame tileid="424" duration="240" />
   <frame tileid="425" duration="240" />
   <frame tileid="426" duration="240" />
   <frame tileid="427" duration="240" />
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="65" duration="240" />
   <frame tileid="428" duration="240" />
   <frame tileid="429" duration="240" />
   <frame tileid="430" duration="240" />
   <frame tileid="431" duration="240" />
   <frame tileid="432" duration="240" />
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="66" duration="240" />
   <frame tileid="433" duration="240" />
   <frame tileid="434" duration="240" />
   <frame tileid="435" duration="240" />
   <frame tileid="436" duration="240" />
   <frame tileid="437" duration="240" />
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="67" duration="240" />
   <frame tileid="438" duration="240" />
   <frame tileid="439" duration="240" />
   <frame tileid="440" duration="240" />
   <frame tileid="441" duration="240" />
   <frame tileid="442" duration="240" />
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="68" duration="240" />
   <frame tileid="443" duration="240" />
   <frame tileid="444" duration="240" />
   <frame tileid="445" duration="240" />
   <frame tileid="446" duration="240" />
   <frame tileid="447" duration="240" />
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="69" duration="240" />
   <frame tileid="448" duration="240" />
   <frame tileid="449" duration="240" />
   <frame tileid="450" duration="240" />
   <frame tileid="451" duration="240" />
   <frame tileid="452" duration="240" />
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="70" duration="240" />
   <frame tileid="453" duration="240" />
   <frame tileid="454" duration="240" />
   <frame tileid="455" duration="240" />
   <frame tileid="456" duration="240" />
   <frame tileid="457" duration="240" />
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="71" duration="240" />
   <frame tileid="458" duration="240" />
   <frame tileid="459" duration="240" />
   <frame tileid="460" duration="240" />
   <frame tileid="461" duration="240" />
   <frame tileid="462" duration="240" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="72" duration="240" />
   <frame tileid="463" duration="240" />
   <frame tileid="464" duration="240" />
   <frame tileid="465" duration="240" />
   <frame tileid="466" duration="240" />
   <frame tileid="467" duration="240" />
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="73" duration="240" />
   <frame tileid="468" duration="240" />
   <frame tileid="469" duration="240" />
   <frame tileid="470" duration="240" />
   <frame tileid="471" duration="240" />
   <frame tileid="472" duration="240" />
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="74" duration="240" />
   <frame tileid="473" duration="240" />
   <frame tileid="474" duration="240" />
   <frame tileid="475" duration="240" />
   <frame tileid="476" duration="240" />
   <frame tileid="477" duration="240" />
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="75" duration="240" />
   <frame tileid="478" duration="240" />
   <frame tileid="479" duration="240" />
   <frame tileid="480" duration="240" />
   <frame tileid="481" duration="240" />
   <frame tileid="482" duration="240" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="76" duration="240" />
   <frame tileid="483" duration="240" />
   <frame tileid="484" duration="240" />
   <frame tileid="485" duration="240" />
   <frame tileid="486" duration="240" />
   <frame tileid="487" duration="240" />
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="77" duration="240" />
   <frame tileid="488" duration="240" />
   <frame tileid="489" duration="240" />
   <frame tileid="490" duration="240" />
   <frame tileid="491" duration="240" />
   <frame tileid="492" duration="240" />
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="78" duration="240" />
   <frame tileid="493" duration="240" />
   <frame tileid="494" duration="240" />
   <frame tileid="495" duration="240" />
   <frame tileid="496" duration="240" />
   <frame tileid="497" duration="240" />
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="79" duration="240" />
   <frame tileid="498" duration="240" />
   <frame tileid="499" duration="240" />
   <frame tileid="500" duration="240" />
   <frame tileid="501" duration="240" />
   <frame tileid="502" duration="240" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="80" duration="240" />
   <frame tileid="503" duration="240" />
   <frame tileid="504" duration="240" />
   <frame tileid="505" duration="240" />
   <frame tileid="506" duration="240" />
   <frame tileid="507" duration="240" />
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="81" duration="240" />
   <frame tileid="508" duration="240" />
   <frame tileid="509" duration="240" />
   <frame tileid="510" duration="240" />
   <frame tileid="511" duration="240" />
   <frame tileid="512" duration="240" />
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="82" duration="240" />
   <frame tileid="513" duration="240" />
   <frame tileid="514" duration="240" />
   <frame tileid="515" duration="240" />
   <frame tileid="516" duration="240" />
   <frame tileid="517" duration="240" />
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="83" duration="240" />
   <frame tileid="518" duration="240" />
   <frame tileid="519" duration="240" />
   <frame tileid="520" duration="240" />
   <frame tileid="521" duration="240" />
   <frame tileid="522" duration="240" />
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="84" duration="240" />
   <frame tileid="523" duration="240" />
   <frame tileid="524" duration="240" />
   <frame tileid="525" duration="240" />
   <frame tileid="526" duration="240" />
   <frame tileid="527" duration="240" />
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="85" duration="240" />
   <frame tileid="528" duration="240" />
   <frame tileid="529" duration="240" />
   <frame tileid="530" duration="240" />
   <frame tileid="531" duration="240" />
   <frame tileid="532" duration="240" />
  </animation>
 </tile>
 <tile id="86">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="86" duration="240" />
   <frame tileid="533" duration="240" />
   <frame tileid="534" duration="240" />
   <frame tileid="535" duration="240" />
   <frame tileid="536" duration="240" />
   <frame tileid="537" duration="240" />
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="87" duration="240" />
   <frame tileid="538" duration="240" />
   <frame tileid="539" duration="240" />
   <frame tileid="540" duration="240" />
   <frame tileid="541" duration="240" />
   <frame tileid="542" duration="240" />
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="88" duration="240" />
   <frame tileid="543" duration="240" />
   <frame tileid="544" duration="240" />
   <frame tileid="545" duration="240" />
   <frame tileid="546" duration="240" />
   <frame tileid="547" duration="240" />
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="89" duration="240" />
   <frame tileid="548" duration="240" />
   <frame tileid="549" duration="240" />
   <frame tileid="550" duration="240" />
   <frame tileid="551" duration="240" />
   <frame tileid="552" duration="240" />
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="90" duration="240" />
   <frame tileid="553" duration="240" />
   <frame tileid="554" duration="240" />
   <frame tileid="555" duration="240" />
   <frame tileid="556" duration="240" />
   <frame tileid="557" duration="240" />
  </animation>
 </tile>
 <tile id="91">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="91" duration="240" />
   <frame tileid="558" duration="240" />
   <frame tileid="559" duration="240" />
   <frame tileid="560" duration="240" />
   <frame tileid="561" duration="240" />
   <frame tileid="562" duration="240" />
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="92" duration="240" />
   <frame tileid="563" duration="240" />
   <frame tileid="564" duration="240" />
   <frame tileid="565" duration="240" />
   <frame tileid="566" duration="240" />
   <frame tileid="567" duration="240" />
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="93" duration="240" />
   <frame tileid="568" duration="240" />
   <frame tileid="569" duration="240" />
   <frame tileid="570" duration="240" />
   <frame tileid="571" duration="240" />
   <frame tileid="572" duration="240" />
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="94" duration="240" />
   <frame tileid="573" duration="240" />
   <frame tileid="574" duration="240" />
   <frame tileid="575" duration="240" />
   <frame tileid="576" duration="240" />
   <frame tileid="577" duration="240" />
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="95" duration="240" />
   <frame tileid="578" duration="240" />
   <frame tileid="579" duration="240" />
   <frame tileid="580" duration="240" />
   <frame tileid="581" duration="240" />
   <frame tileid="582" duration="240" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="96" duration="240" />
   <frame tileid="583" duration="240" />
   <frame tileid="584" duration="240" />
   <frame tileid="585" duration="240" />
   <frame tileid="586" duration="240" />
   <frame tileid="587" duration="240" />
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="97" duration="240" />
   <frame tileid="588" duration="240" />
   <frame tileid="589" duration="240" />
   <frame tileid="590" duration="240" />
   <frame tileid="591" duration="240" />
   <frame tileid="592" duration="240" />
  </animation>
 </tile>
 <tile id="98">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="98" duration="240" />
   <frame tileid="593" duration="240" />
   <frame tileid="594" duration="240" />
   <frame tileid="595" duration="240" />
   <frame tileid="596" duration="240" />
   <frame tileid="597" duration="240" />
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="99" duration="240" />
   <frame tileid="598" duration="240" />
   <frame tileid="599" duration="240" />
   <frame tileid="600" duration="240" />
   <frame tileid="601" duration="240" />
   <frame tileid="602" duration="240" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="100" duration="240" />
   <frame tileid="603" duration="240" />
   <frame tileid="604" duration="240" />
   <frame tileid="605" duration="240" />
   <frame tileid="606" duration="240" />
   <frame tileid="607" duration="240" />
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="101" duration="240" />
   <frame tileid="608" duration="240" />
   <frame tileid="609" duration="240" />
   <frame tileid="610" duration="240" />
   <frame tileid="611" duration="240" />
   <frame tileid="612" duration="240" />
  </animation>
 </tile>
 <tile id="102">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="102" duration="240" />
   <frame tileid="613" duration="240" />
   <frame tileid="614" duration="240" />
   <frame tileid="615" duration="240" />
   <frame tileid="616" duration="240" />
   <frame tileid="617" duration="240" />
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="103" duration="240" />
   <frame tileid="618" duration="240" />
   <frame tileid="619" duration="240" />
   <frame tileid="620" duration="240" />
   <frame tileid="621" duration="240" />
   <frame tileid="622" duration="240" />
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="104" duration="240" />
   <frame tileid="623" duration="240" />
   <frame tileid="624" duration="240" />
   <frame tileid="625" duration="240" />
   <frame tileid="626" duration="240" />
   <frame tileid="627" duration="240" />
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="105" duration="240" />
   <frame tileid="628" duration="240" />
   <frame tileid="629" duration="240" />
   <frame tileid="630" duration="240" />
   <frame tileid="631" duration="240" />
   <frame tileid="632" duration="240" />
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="106" duration="240" />
   <frame tileid="633" duration="240" />
   <frame tileid="634" duration="240" />
   <frame tileid="635" duration="240" />
   <frame tileid="636" duration="240" />
   <frame tileid="637" duration="240" />
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="107" duration="240" />
   <frame tileid="638" duration="240" />
   <frame tileid="639" duration="240" />
   <frame tileid="640" duration="240" />
   <frame tileid="641" duration="240" />
   <frame tileid="642" duration="240" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="108" duration="240" />
   <frame tileid="643" duration="240" />
   <frame tileid="644" duration="240" />
   <frame tileid="645" duration="240" />
   <frame tileid="646" duration="240" />
   <frame tileid="647" duration="240" />
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="109" duration="240" />
   <frame tileid="648" duration="240" />
   <frame tileid="649" duration="240" />
   <frame tileid="650" duration="240" />
   <frame tileid="651" duration="240" />
   <frame tileid="652" duration="240" />
  </animation>
 </tile>
 <tile id="110">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="110" duration="240" />
   <frame tileid="653" duration="240" />
   <frame tileid="654" duration="240" />
   <frame tileid="655" duration="240" />
   <frame tileid="656" duration="240" />
   <frame tileid="657" duration="240" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="111" duration="240" />
   <frame tileid="658" duration="240" />
   <frame tileid="659" duration="240" />
   <frame tileid="660" duration="240" />
   <frame tileid="661" duration="240" />
   <frame tileid="662" duration="240" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="112" duration="240" />
   <frame tileid="663" duration="240" />
   <frame tileid="664" duration="240" />
   <frame tileid="665" duration="240" />
   <frame tileid="666" duration="240" />
   <frame tileid="667" duration="240" />
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="113" duration="240" />
   <frame tileid="668" duration="240" />
   <frame tileid="669" duration="240" />
   <frame tileid="670" duration="240" />
   <frame tileid="671" duration="240" />
   <frame tileid="672" duration="240" />
  </animation>
 </tile>
 <tile id="114">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="114" duration="240" />
   <frame tileid="673" duration="240" />
   <frame tileid="674" duration="240" />
   <frame tileid="675" duration="240" />
   <frame tileid="676" duration="240" />
   <frame tileid="677" duration="240" />
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="115" duration="240" />
   <frame tileid="678" duration="240" />
   <frame tileid="679" duration="240" />
   <frame tileid="680" duration="240" />
   <frame tileid="681" duration="240" />
   <frame tileid="682" duration="240" />
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="116" duration="240" />
   <frame tileid="683" duration="240" />
   <frame tileid="684" duration="240" />
   <frame tileid="685" duration="240" />
   <frame tileid="686" duration="240" />
   <frame tileid="687" duration="240" />
  </animation>
 </tile>
 <tile id="117">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="117" duration="240" />
   <frame tileid="688" duration="240" />
   <frame tileid="689" duration="240" />
   <frame tileid="690" duration="240" />
   <frame tileid="691" duration="240" />
   <frame tileid="692" duration="240" />
  </animation>
 </tile>
 <tile id="118">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="118" duration="240" />
   <frame tileid="693" duration="240" />
   <frame tileid="694" duration="240" />
   <frame tileid="695" duration="240" />
   <frame tileid="696" duration="240" />
   <frame tileid="697" duration="240" />
  </animation>
 </tile>
 <tile id="119">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="119" duration="240" />
   <frame tileid="698" duration="240" />
   <frame tileid="699" duration="240" />
   <frame tileid="700" duration="240" />
   <frame tileid="701" duration="240" />
   <frame tileid="702" duration="240" />
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="120" duration="240" />
   <frame tileid="703" duration="240" />
   <frame tileid="704" duration="240" />
   <frame tileid="705" duration="240" />
   <frame tileid="706" duration="240" />
   <frame tileid="707" duration="240" />
  </animation>
 </tile>
 <tile id="121">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="121" duration="240" />
   <frame tileid="708" duration="240" />
   <frame tileid="709" duration="240" />
   <frame tileid="710" duration="240" />
   <frame tileid="711" duration="240" />
   <frame tileid="712" duration="240" />
  </animation>
 </tile>
 <tile id="122">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="122" duration="240" />
   <frame tileid="713" duration="240" />
   <frame tileid="714" duration="240" />
   <frame tileid="715" duration="240" />
   <frame tileid="716" duration="240" />
   <frame tileid="717" duration="240" />
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="123" duration="240" />
   <frame tileid="718" duration="240" />
   <frame tileid="719" duration="240" />
   <frame tileid="720" duration="240" />
   <frame tileid="721" duration="240" />
   <frame tileid="722" duration="240" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="124" duration="240" />
   <frame tileid="723" duration="240" />
   <frame tileid="724" duration="240" />
   <frame tileid="725" duration="240" />
   <frame tileid="726" duration="240" />
   <frame tileid="727" duration="240" />
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="125" duration="240" />
   <frame tileid="728" duration="240" />
   <frame tileid="729" duration="240" />
   <frame tileid="730" duration="240" />
   <frame tileid="731" duration="240" />
   <frame tileid="732" duration="240" />
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="126" duration="240" />
   <frame tileid="733" duration="240" />
   <frame tileid="734" duration="240" />
   <frame tileid="735" duration="240" />
   <frame tileid="736" duration="240" />
   <frame tileid="737" duration="240" />
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="127" duration="240" />
   <frame tileid="738" duration="240" />
   <frame tileid="739" duration="240" />
   <frame tileid="740" duration="240" />
   <frame tileid="741" duration="240" />
   <frame tileid="742" duration="240" />
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="128" duration="240" />
   <frame tileid="743" duration="240" />
   <frame tileid="744" duration="240" />
   <frame tileid="745" duration="240" />
   <frame tileid="746" duration="240" />
   <frame tileid="747" duration="240" />
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="129" duration="240" />
   <frame tileid="748" duration="240" />
   <frame tileid="749" duration="240" />
   <frame tileid="750" duration="240" />
   <frame tileid="751" duration="240" />
   <frame tileid="752" duration="240" />
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="130" duration="240" />
   <frame tileid="753" duration="240" />
   <frame tileid="754" duration="240" />
   <frame tileid="755" duration="240" />
   <frame tileid="756" duration="240" />
   <frame tileid="757" duration="240" />
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="131" duration="240" />
   <frame tileid="758" duration="240" />
   <frame tileid="759" duration="240" />
   <frame tileid="760" duration="240" />
   <frame tileid="761" duration="240" />
   <frame tileid="762" duration="240" />
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="132" duration="240" />
   <frame tileid="763" duration="240" />
   <frame tileid="764" duration="240" />
   <frame tileid="765" duration="240" />
   <frame tileid="766" duration="240" />
   <frame tileid="767" duration="240" />
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="133" duration="240" />
   <frame tileid="768" duration="240" />
   <frame tileid="769" duration="240" />
   <frame tileid="770" duration="240" />
   <frame tileid="771" duration="240" />
   <frame tileid="772" duration="240" />
  </animation>
 </tile>
 <tile id="134">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="134" duration="240" />
   <frame tileid="773" duration="240" />
   <frame tileid="774" duration="240" />
   <frame tileid="775" duration="240" />
   <frame tileid="776" duration="240" />
   <frame tileid="777" duration="240" />
  </animation>
 </tile>
 <tile id="135">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="135" duration="240" />
   <frame tileid="778" duration="240" />
   <frame tileid="779" duration="240" />
   <frame tileid="780" duration="240" />
   <frame tileid="781" duration="240" />
   <frame tileid="782" duration="240" />
  </animation>
 </tile>
 <tile id="136">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="136" duration="240" />
   <frame tileid="783" duration="240" />
   <frame tileid="784" duration="240" />
   <frame tileid="785" duration="240" />
   <frame tileid="786" duration="240" />
   <frame tileid="787" duration="240" />
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="137" duration="240" />
   <frame tileid="788" duration="240" />
   <frame tileid="789" duration="240" />
   <frame tileid="790" duration="240" />
   <frame tileid="791" duration="240" />
   <frame tileid="792" duration="240" />
  </animation>
 </tile>
 <tile id="138">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="138" duration="240" />
   <frame tileid="793" duration="240" />
   <frame tileid="794" duration="240" />
   <frame tileid="795" duration="240" />
   <frame tileid="796" duration="240" />
   <frame tileid="797" duration="240" />
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="139" duration="240" />
   <frame tileid="798" duration="240" />
   <frame tileid="799" duration="240" />
   <frame tileid="800" duration="240" />
   <frame tileid="801" duration="240" />
   <frame tileid="802" duration="240" />
  </animation>
 </tile>
 <tile id="140">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="140" duration="240" />
   <frame tileid="803" duration="240" />
   <frame tileid="804" duration="240" />
   <frame tileid="805" duration="240" />
   <frame tileid="806" duration="240" />
   <frame tileid="807" duration="240" />
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="141" duration="240" />
   <frame tileid="808" duration="240" />
   <frame tileid="809" duration="240" />
   <frame tileid="810" duration="240" />
   <frame tileid="811" duration="240" />
   <frame tileid="812" duration="240" />
  </animation>
 </tile>
 <tile id="142">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="142" duration="240" />
   <frame tileid="813" duration="240" />
   <frame tileid="814" duration="240" />
   <frame tileid="815" duration="240" />
   <frame tileid="816" duration="240" />
   <frame tileid="817" duration="240" />
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="143" duration="240" />
   <frame tileid="818" duration="240" />
   <frame tileid="819" duration="240" />
   <frame tileid="820" duration="240" />
   <frame tileid="821" duration="240" />
   <frame tileid="822" duration="240" />
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="144" duration="240" />
   <frame tileid="823" duration="240" />
   <frame tileid="824" duration="240" />
   <frame tileid="825" duration="240" />
   <frame tileid="826" duration="240" />
   <frame tileid="827" duration="240" />
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="145" duration="240" />
   <frame tileid="828" duration="240" />
   <frame tileid="829" duration="240" />
   <frame tileid="830" duration="240" />
   <frame tileid="831" duration="240" />
   <frame tileid="832" duration="240" />
  </animation>
 </tile>
 <tile id="146">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="146" duration="240" />
   <frame tileid="833" duration="240" />
   <frame tileid="834" duration="240" />
   <frame tileid="835" duration="240" />
   <frame tileid="836" duration="240" />
   <frame tileid="837" duration="240" />
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="147" duration="240" />
   <frame tileid="838" duration="240" />
   <frame tileid="839" duration="240" />
   <frame tileid="840" duration="240" />
   <frame tileid="841" duration="240" />
   <frame tileid="842" duration="240" />
  </animation>
 </tile>
 <tile id="148">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="148" duration="240" />
   <frame tileid="843" duration="240" />
   <frame tileid="844" duration="240" />
   <frame tileid="845" duration="240" />
   <frame tileid="846" duration="240" />
   <frame tileid="847" duration="240" />
  </animation>
 </tile>
 <tile id="149">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="149" duration="240" />
   <frame tileid="848" duration="240" />
   <frame tileid="849" duration="240" />
   <frame tileid="850" duration="240" />
   <frame tileid="851" duration="240" />
   <frame tileid="852" duration="240" />
  </animation>
 </tile>
 <tile id="150">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="150" duration="240" />
   <frame tileid="853" duration="240" />
   <frame tileid="854" duration="240" />
   <frame tileid="855" duration="240" />
   <frame tileid="856" duration="240" />
   <frame tileid="857" duration="240" />
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="151" duration="240" />
   <frame tileid="858" duration="240" />
   <frame tileid="859" duration="240" />
   <frame tileid="860" duration="240" />
   <frame tileid="861" duration="240" />
   <frame tileid="862" duration="240" />
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="152" duration="240" />
   <frame tileid="863" duration="240" />
   <frame tileid="864" duration="240" />
   <frame tileid="865" duration="240" />
   <frame tileid="866" duration="240" />
   <frame tileid="867" duration="240" />
  </animation>
 </tile>
 <tile id="153">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="153" duration="240" />
   <frame tileid="868" duration="240" />
   <frame tileid="869" duration="240" />
   <frame tileid="870" duration="240" />
   <frame tileid="871" duration="240" />
   <frame tileid="872" duration="240" />
  </animation>
 </tile>
 <tile id="154">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="154" duration="240" />
   <frame tileid="873" duration="240" />
   <frame tileid="874" duration="240" />
   <frame tileid="875" duration="240" />
   <frame tileid="876" duration="240" />
   <frame tileid="877" duration="240" />
  </animation>
 </tile>
 <tile id="155">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="155" duration="240" />
   <frame tileid="878" duration="240" />
   <frame tileid="879" duration="240" />
   <frame tileid="880" duration="240" />
   <frame tileid="881" duration="240" />
   <frame tileid="882" duration="240" />
  </animation>
 </tile>
 <tile id="156">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="156" duration="240" />
   <frame tileid="883" duration="240" />
   <frame tileid="884" duration="240" />
   <frame tileid="885" duration="240" />
   <frame tileid="886" duration="240" />
   <frame tileid="887" duration="240" />
  </animation>
 </tile>
 <tile id="157">
  <properties>
   <property name="footsteps" value="sand" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="157" duration="240" />
   <frame tileid="888" duration="240" />
   <frame tileid="889" duration="240" />
   <frame tileid="890" duration="240" />
   <frame tileid="891" duration="240" />
   <frame tileid="892" duration="240" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Coast" type="corner" tile="0">
   <wangcolor name="Deep" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Sea" color="#3cb44b" tile="-1" probability="1" />
   <wangcolor name="Shallows" color="#4363d8" tile="-1" probability="1" />
   <wangcolor name="Sand" color="#ffe119" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="9" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="10" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="11" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="12" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="13" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="14" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="15" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="16" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="17" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="18" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="19" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="20" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="21" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="22" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="23" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="24" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="25" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="26" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="27" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="28" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="29" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="30" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="31" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="32" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="34" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="37" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="38" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="39" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="40" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="41" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="45" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="46" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="47" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="48" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="49" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="50" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="51" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="56" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="57" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="58" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="59" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="60" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="61" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="62" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="63" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="64" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="65" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="66" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="67" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="68" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="69" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="70" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="71" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="72" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="73" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="74" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="75" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="76" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="77" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="78" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="79" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="80" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="81" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="82" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="83" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="84" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="85" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="86" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="87" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="88" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="89" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="90" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="91" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="92" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="93" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="94" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="95" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="96" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="97" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="98" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="99" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="100" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="101" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="102" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="103" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="104" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="105" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="106" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="107" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="108" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="109" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="110" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="111" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="112" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="113" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="114" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="115" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="116" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="117" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="118" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="119" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="120" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="121" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="122" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="123" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="124" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="125" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="126" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="127" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="128" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="129" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="130" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="131" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="132" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="133" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="134" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="135" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="136" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="137" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="138" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="139" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="140" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="141" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="142" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="143" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="144" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="145" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="146" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="147" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="148" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="149" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="150" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="151" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="152" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="153" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="154" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="155" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="156" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="157" wangid="0,4,0,3,0,4,0,4" />
  </wangset>
 </wangsets>
</tileset>
