<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cellar" tilewidth="32" tileheight="32" tilecount="384" columns="16">
 <image source="cellar.png" width="512" height="768" />
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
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
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="73">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="78">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="80">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="80" duration="420" />
   <frame tileid="180" duration="420" />
   <frame tileid="181" duration="420" />
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="81" duration="420" />
   <frame tileid="182" duration="420" />
   <frame tileid="183" duration="420" />
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="82" duration="420" />
   <frame tileid="184" duration="420" />
   <frame tileid="185" duration="420" />
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="83" duration="420" />
   <frame tileid="186" duration="420" />
   <frame tileid="187" duration="420" />
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="420" />
   <frame tileid="188" duration="420" />
   <frame tileid="189" duration="420" />
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="85" duration="420" />
   <frame tileid="190" duration="420" />
   <frame tileid="191" duration="420" />
  </animation>
 </tile>
 <tile id="86">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="86" duration="420" />
   <frame tileid="192" duration="420" />
   <frame tileid="193" duration="420" />
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="87" duration="420" />
   <frame tileid="194" duration="420" />
   <frame tileid="195" duration="420" />
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="88" duration="420" />
   <frame tileid="196" duration="420" />
   <frame tileid="197" duration="420" />
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="89" duration="420" />
   <frame tileid="198" duration="420" />
   <frame tileid="199" duration="420" />
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="90" duration="420" />
   <frame tileid="200" duration="420" />
   <frame tileid="201" duration="420" />
  </animation>
 </tile>
 <tile id="91">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="91" duration="420" />
   <frame tileid="202" duration="420" />
   <frame tileid="203" duration="420" />
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="92" duration="420" />
   <frame tileid="204" duration="420" />
   <frame tileid="205" duration="420" />
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="93" duration="420" />
   <frame tileid="206" duration="420" />
   <frame tileid="207" duration="420" />
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="94" duration="420" />
   <frame tileid="208" duration="420" />
   <frame tileid="209" duration="420" />
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="95" duration="420" />
   <frame tileid="210" duration="420" />
   <frame tileid="211" duration="420" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="96" duration="420" />
   <frame tileid="212" duration="420" />
   <frame tileid="213" duration="420" />
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,0 32,0 32,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="97" duration="420" />
   <frame tileid="214" duration="420" />
   <frame tileid="215" duration="420" />
  </animation>
 </tile>
 <tile id="98">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="98" duration="420" />
   <frame tileid="216" duration="420" />
   <frame tileid="217" duration="420" />
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="99" duration="420" />
   <frame tileid="218" duration="420" />
   <frame tileid="219" duration="420" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="100" duration="420" />
   <frame tileid="220" duration="420" />
   <frame tileid="221" duration="420" />
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="101" duration="420" />
   <frame tileid="222" duration="420" />
   <frame tileid="223" duration="420" />
  </animation>
 </tile>
 <tile id="102">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="102" duration="420" />
   <frame tileid="224" duration="420" />
   <frame tileid="225" duration="420" />
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="103" duration="420" />
   <frame tileid="226" duration="420" />
   <frame tileid="227" duration="420" />
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="104" duration="420" />
   <frame tileid="228" duration="420" />
   <frame tileid="229" duration="420" />
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="105" duration="420" />
   <frame tileid="230" duration="420" />
   <frame tileid="231" duration="420" />
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="16,32 32,16 32,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="106" duration="420" />
   <frame tileid="232" duration="420" />
   <frame tileid="233" duration="420" />
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="107" duration="420" />
   <frame tileid="234" duration="420" />
   <frame tileid="235" duration="420" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="108" duration="420" />
   <frame tileid="236" duration="420" />
   <frame tileid="237" duration="420" />
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="109" duration="420" />
   <frame tileid="238" duration="420" />
   <frame tileid="239" duration="420" />
  </animation>
 </tile>
 <tile id="110">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="110" duration="420" />
   <frame tileid="240" duration="420" />
   <frame tileid="241" duration="420" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="111" duration="420" />
   <frame tileid="242" duration="420" />
   <frame tileid="243" duration="420" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="112" duration="420" />
   <frame tileid="244" duration="420" />
   <frame tileid="245" duration="420" />
  </animation>
 </tile>
 <tile id="113">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="113" duration="420" />
   <frame tileid="246" duration="420" />
   <frame tileid="247" duration="420" />
  </animation>
 </tile>
 <tile id="114">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="114" duration="420" />
   <frame tileid="248" duration="420" />
   <frame tileid="249" duration="420" />
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="115" duration="420" />
   <frame tileid="250" duration="420" />
   <frame tileid="251" duration="420" />
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="116" duration="420" />
   <frame tileid="252" duration="420" />
   <frame tileid="253" duration="420" />
  </animation>
 </tile>
 <tile id="117">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="117" duration="420" />
   <frame tileid="254" duration="420" />
   <frame tileid="255" duration="420" />
  </animation>
 </tile>
 <tile id="118">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="118" duration="420" />
   <frame tileid="256" duration="420" />
   <frame tileid="257" duration="420" />
  </animation>
 </tile>
 <tile id="119">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="119" duration="420" />
   <frame tileid="258" duration="420" />
   <frame tileid="259" duration="420" />
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="120" duration="420" />
   <frame tileid="260" duration="420" />
   <frame tileid="261" duration="420" />
  </animation>
 </tile>
 <tile id="121">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32" />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="121" duration="420" />
   <frame tileid="262" duration="420" />
   <frame tileid="263" duration="420" />
  </animation>
 </tile>
 <tile id="122">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="122" duration="420" />
   <frame tileid="264" duration="420" />
   <frame tileid="265" duration="420" />
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="123" duration="420" />
   <frame tileid="266" duration="420" />
   <frame tileid="267" duration="420" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="124" duration="420" />
   <frame tileid="268" duration="420" />
   <frame tileid="269" duration="420" />
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="125" duration="420" />
   <frame tileid="270" duration="420" />
   <frame tileid="271" duration="420" />
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="126" duration="420" />
   <frame tileid="272" duration="420" />
   <frame tileid="273" duration="420" />
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="127" duration="420" />
   <frame tileid="274" duration="420" />
   <frame tileid="275" duration="420" />
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="128" duration="420" />
   <frame tileid="276" duration="420" />
   <frame tileid="277" duration="420" />
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="129" duration="420" />
   <frame tileid="278" duration="420" />
   <frame tileid="279" duration="420" />
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="130" duration="420" />
   <frame tileid="280" duration="420" />
   <frame tileid="281" duration="420" />
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="131" duration="420" />
   <frame tileid="282" duration="420" />
   <frame tileid="283" duration="420" />
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="132" duration="420" />
   <frame tileid="284" duration="420" />
   <frame tileid="285" duration="420" />
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="133" duration="420" />
   <frame tileid="286" duration="420" />
   <frame tileid="287" duration="420" />
  </animation>
 </tile>
 <tile id="134">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="134" duration="420" />
   <frame tileid="288" duration="420" />
   <frame tileid="289" duration="420" />
  </animation>
 </tile>
 <tile id="135">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="135" duration="420" />
   <frame tileid="290" duration="420" />
   <frame tileid="291" duration="420" />
  </animation>
 </tile>
 <tile id="136">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="136" duration="420" />
   <frame tileid="292" duration="420" />
   <frame tileid="293" duration="420" />
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="137" duration="420" />
   <frame tileid="294" duration="420" />
   <frame tileid="295" duration="420" />
  </animation>
 </tile>
 <tile id="138">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="138" duration="420" />
   <frame tileid="296" duration="420" />
   <frame tileid="297" duration="420" />
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="139" duration="420" />
   <frame tileid="298" duration="420" />
   <frame tileid="299" duration="420" />
  </animation>
 </tile>
 <tile id="140">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="140" duration="420" />
   <frame tileid="300" duration="420" />
   <frame tileid="301" duration="420" />
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="141" duration="420" />
   <frame tileid="302" duration="420" />
   <frame tileid="303" duration="420" />
  </animation>
 </tile>
 <tile id="142">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="142" duration="420" />
   <frame tileid="304" duration="420" />
   <frame tileid="305" duration="420" />
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="143" duration="420" />
   <frame tileid="306" duration="420" />
   <frame tileid="307" duration="420" />
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="144" duration="420" />
   <frame tileid="308" duration="420" />
   <frame tileid="309" duration="420" />
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="145" duration="420" />
   <frame tileid="310" duration="420" />
   <frame tileid="311" duration="420" />
  </animation>
 </tile>
 <tile id="146">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="146" duration="420" />
   <frame tileid="312" duration="420" />
   <frame tileid="313" duration="420" />
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="147" duration="420" />
   <frame tileid="314" duration="420" />
   <frame tileid="315" duration="420" />
  </animation>
 </tile>
 <tile id="148">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="148" duration="420" />
   <frame tileid="316" duration="420" />
   <frame tileid="317" duration="420" />
  </animation>
 </tile>
 <tile id="149">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="149" duration="420" />
   <frame tileid="318" duration="420" />
   <frame tileid="319" duration="420" />
  </animation>
 </tile>
 <tile id="150">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="150" duration="420" />
   <frame tileid="320" duration="420" />
   <frame tileid="321" duration="420" />
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="151" duration="420" />
   <frame tileid="322" duration="420" />
   <frame tileid="323" duration="420" />
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="152" duration="420" />
   <frame tileid="324" duration="420" />
   <frame tileid="325" duration="420" />
  </animation>
 </tile>
 <tile id="153">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="153" duration="420" />
   <frame tileid="326" duration="420" />
   <frame tileid="327" duration="420" />
  </animation>
 </tile>
 <tile id="154">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="154" duration="420" />
   <frame tileid="328" duration="420" />
   <frame tileid="329" duration="420" />
  </animation>
 </tile>
 <tile id="155">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="155" duration="420" />
   <frame tileid="330" duration="420" />
   <frame tileid="331" duration="420" />
  </animation>
 </tile>
 <tile id="156">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="156" duration="420" />
   <frame tileid="332" duration="420" />
   <frame tileid="333" duration="420" />
  </animation>
 </tile>
 <tile id="157">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="157" duration="420" />
   <frame tileid="334" duration="420" />
   <frame tileid="335" duration="420" />
  </animation>
 </tile>
 <tile id="158">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="158" duration="420" />
   <frame tileid="336" duration="420" />
   <frame tileid="337" duration="420" />
  </animation>
 </tile>
 <tile id="159">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="159" duration="420" />
   <frame tileid="338" duration="420" />
   <frame tileid="339" duration="420" />
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="160" duration="420" />
   <frame tileid="340" duration="420" />
   <frame tileid="341" duration="420" />
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="161" duration="420" />
   <frame tileid="342" duration="420" />
   <frame tileid="343" duration="420" />
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="162" duration="420" />
   <frame tileid="344" duration="420" />
   <frame tileid="345" duration="420" />
  </animation>
 </tile>
 <tile id="163">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="163" duration="420" />
   <frame tileid="346" duration="420" />
   <frame tileid="347" duration="420" />
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="164" duration="420" />
   <frame tileid="348" duration="420" />
   <frame tileid="349" duration="420" />
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="165" duration="420" />
   <frame tileid="350" duration="420" />
   <frame tileid="351" duration="420" />
  </animation>
 </tile>
 <tile id="166">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="166" duration="420" />
   <frame tileid="352" duration="420" />
   <frame tileid="353" duration="420" />
  </animation>
 </tile>
 <tile id="167">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="167" duration="420" />
   <frame tileid="354" duration="420" />
   <frame tileid="355" duration="420" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="168" duration="420" />
   <frame tileid="356" duration="420" />
   <frame tileid="357" duration="420" />
  </animation>
 </tile>
 <tile id="169">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="169" duration="420" />
   <frame tileid="358" duration="420" />
   <frame tileid="359" duration="420" />
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="170" duration="420" />
   <frame tileid="360" duration="420" />
   <frame tileid="361" duration="420" />
  </animation>
 </tile>
 <tile id="171">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="171" duration="420" />
   <frame tileid="362" duration="420" />
   <frame tileid="363" duration="420" />
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="172" duration="420" />
   <frame tileid="364" duration="420" />
   <frame tileid="365" duration="420" />
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="173" duration="420" />
   <frame tileid="366" duration="420" />
   <frame tileid="367" duration="420" />
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="174" duration="420" />
   <frame tileid="368" duration="420" />
   <frame tileid="369" duration="420" />
  </animation>
 </tile>
 <tile id="175">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="175" duration="420" />
   <frame tileid="370" duration="420" />
   <frame tileid="371" duration="420" />
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="176" duration="420" />
   <frame tileid="372" duration="420" />
   <frame tileid="373" duration="420" />
  </animation>
 </tile>
 <tile id="177">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="177" duration="420" />
   <frame tileid="374" duration="420" />
   <frame tileid="375" duration="420" />
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="178" duration="420" />
   <frame tileid="376" duration="420" />
   <frame tileid="377" duration="420" />
  </animation>
 </tile>
 <tile id="179">
  <properties>
   <property name="tags" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="179" duration="420" />
   <frame tileid="378" duration="420" />
   <frame tileid="379" duration="420" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Brick wall" type="corner" tile="0">
   <wangcolor name="Face" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Top" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="3" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="4" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="5" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="6" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="7" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="8" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="9" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="10" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="11" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="13" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="14" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="15" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="16" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="17" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="18" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="19" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="20" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="21" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="22" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="23" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="24" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="25" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="26" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="27" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="28" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="29" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="30" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="31" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="32" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="33" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="34" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="37" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="41" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="43" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="44" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="45" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="46" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="47" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="48" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="49" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="50" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="51" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="53" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="54" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="55" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="56" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="57" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="58" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="59" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="60" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="61" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="62" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="63" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="64" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="65" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="67" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="68" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="69" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="70" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="71" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="72" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="73" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="74" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="75" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="76" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="77" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="78" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="79" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="Water" type="corner" tile="80">
   <wangcolor name="Shallow" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Deep" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="80" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="81" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="83" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="85" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="86" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="87" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="88" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="89" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="90" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="91" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="92" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="93" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="94" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="95" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="96" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="97" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="101" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="102" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="103" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="105" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="106" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="107" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="108" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="109" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="110" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="111" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="112" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="113" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="114" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="115" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="116" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="117" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="118" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="119" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="120" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="121" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="128" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="129" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="130" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="131" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="132" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="133" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="134" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="135" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="136" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="137" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="138" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="139" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="140" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="141" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="142" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="143" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="144" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="145" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="146" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="147" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="148" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="149" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="150" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="151" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="152" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="153" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="154" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="155" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="156" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="157" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="158" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="159" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="160" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="161" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="162" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="163" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="164" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="165" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="166" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="167" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="168" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="169" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="170" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="171" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="172" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="173" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="174" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="175" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="176" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="177" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="178" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="179" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
 </wangsets>
</tileset>
