<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hold" tilewidth="32" tileheight="32" tilecount="144" columns="16">
 <image source="hold.png" width="512" height="288" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="0" width="16" height="16" />
   <object id="3" x="0" y="16" width="16" height="16" />
   <object id="4" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="95" duration="260" />
   <frame tileid="96" duration="260" />
   <frame tileid="97" duration="260" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1" duration="260" />
   <frame tileid="98" duration="260" />
   <frame tileid="99" duration="260" />
   <frame tileid="100" duration="260" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="2" duration="260" />
   <frame tileid="101" duration="260" />
   <frame tileid="102" duration="260" />
   <frame tileid="103" duration="260" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="3" duration="260" />
   <frame tileid="104" duration="260" />
   <frame tileid="105" duration="260" />
   <frame tileid="106" duration="260" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="260" />
   <frame tileid="107" duration="260" />
   <frame tileid="108" duration="260" />
   <frame tileid="109" duration="260" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="5" duration="260" />
   <frame tileid="110" duration="260" />
   <frame tileid="111" duration="260" />
   <frame tileid="112" duration="260" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="260" />
   <frame tileid="113" duration="260" />
   <frame tileid="114" duration="260" />
   <frame tileid="115" duration="260" />
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
   <object id="3" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="7" duration="260" />
   <frame tileid="116" duration="260" />
   <frame tileid="117" duration="260" />
   <frame tileid="118" duration="260" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="8" duration="260" />
   <frame tileid="119" duration="260" />
   <frame tileid="120" duration="260" />
   <frame tileid="121" duration="260" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="9" duration="260" />
   <frame tileid="122" duration="260" />
   <frame tileid="123" duration="260" />
   <frame tileid="124" duration="260" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="10" duration="260" />
   <frame tileid="125" duration="260" />
   <frame tileid="126" duration="260" />
   <frame tileid="127" duration="260" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
   <object id="3" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="11" duration="260" />
   <frame tileid="128" duration="260" />
   <frame tileid="129" duration="260" />
   <frame tileid="130" duration="260" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="260" />
   <frame tileid="131" duration="260" />
   <frame tileid="132" duration="260" />
   <frame tileid="133" duration="260" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="0" width="16" height="16" />
   <object id="3" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="13" duration="260" />
   <frame tileid="134" duration="260" />
   <frame tileid="135" duration="260" />
   <frame tileid="136" duration="260" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="0" width="16" height="16" />
   <object id="3" x="0" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="14" duration="260" />
   <frame tileid="137" duration="260" />
   <frame tileid="138" duration="260" />
   <frame tileid="139" duration="260" />
  </animation>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="73">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="78">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="80">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="82">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="83">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="84">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="85">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="86">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="87">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="88">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="89">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="90">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="91">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="92">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="93">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="94">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Bilge" type="corner" tile="0">
   <wangcolor name="Bilge" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="3" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="4" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="8" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="10" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="14" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Hull" type="corner" tile="15">
   <wangcolor name="Face" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Top" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="17" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="18" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="19" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="21" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="22" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="23" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="24" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="25" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="26" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="28" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="29" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="30" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="31" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="32" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="33" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="34" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="35" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="36" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="37" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="38" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="39" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="40" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="41" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="43" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="44" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="47" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="48" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="49" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="52" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="58" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="59" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="60" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="61" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="62" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="63" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="65" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="66" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="67" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="68" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="69" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="70" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="72" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="73" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="74" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="75" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="76" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="77" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="78" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="79" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="80" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="82" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="83" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="84" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="85" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="86" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="87" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="88" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="89" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="90" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="91" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="92" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="93" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="94" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
 </wangsets>
</tileset>
